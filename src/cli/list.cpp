#include <fmt/format.h>

#include "cli/builtin_commands.hpp"
#include "cli/maze_command.hpp"
#include "core/builtin.hpp"
#include "core/words.hpp"
#include "job/catalog.hpp"

namespace puzzlebook {
namespace {

std::string row(std::string_view name, std::string_view description) {
  return fmt::format("{:<15} {}\n", name, description);
}

template <class Items>
std::string rows_of(const Items& items) {
  std::string text;
  for (const auto& item : items) text += row(item.name, item.description);
  return text;
}

// A template or an example says what it is in its first comment.
std::string files_in(const std::string& folder) {
  std::string text;
  for (const std::string& name : builtin_names(folder)) {
    const std::string_view file =
        builtin_file(fmt::format("{}/{}.yaml", folder, name)).value_or("");
    text += row(name, file.substr(2, file.find('\n') - 2));
  }
  return text;
}

}  // namespace

std::vector<std::string> list_topics() {
  return {"algorithms", "grids", "shapes", "pictures", "themes", "templates", "papers", "examples"};
}

std::string listing(const std::string& topic) {
  if (topic == "algorithms") return rows_of(maze_algorithms());
  if (topic == "grids") return rows_of(maze_grids());
  if (topic == "papers") return rows_of(papers());
  if (topic == "templates" || topic == "examples") return files_in(topic);
  std::string text;
  if (topic == "themes") {
    for (const Theme& theme : themes())
      text +=
          row(theme.name, fmt::format("{:<11} {}", theme.family, Language("en").caption(theme)));
    return text;
  }
  for (const NamedPicture& named : named_pictures()) {
    if (!named.as_shape.empty()) {
      text += row(named.name, named.as_shape);
    } else if (topic == "pictures") {
      text += row(named.name, "Line art, too fine to be a shape");
    }
  }
  return text;
}

}  // namespace puzzlebook
