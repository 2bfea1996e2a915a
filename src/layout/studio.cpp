#include "layout/studio.hpp"

#include "core/words.hpp"

namespace puzzlebook {

std::set<std::string> distinct_names(const Job& job) {
  std::set<std::string> names;
  for (const Section& section : job.sections) {
    for (const Text& name : section.names) names.insert(name.value);
  }
  return names;
}

Text Studio::for_nobody(Text text) const {
  if (!children.empty())
    text.value = replaced(text.value, "{name}", children.size() == 1 ? *children.begin() : "…");
  return text;
}

}  // namespace puzzlebook
