#include "book/book_tools.hpp"

namespace puzzlebook {
namespace {

std::vector<const Kind*> kinds_in(const Kinds& kinds, std::span<const Section> sections) {
  std::vector<const Kind*> found;
  for (const Section& section : sections) {
    for (int turn = 0; turn < section.puzzles_each() && turn < std::ssize(section.puzzle.values);
         ++turn) {
      const Kind* kind = &kinds.named(section.puzzle.in_turn(turn).value);
      if (std::find(found.begin(), found.end(), kind) == found.end()) found.push_back(kind);
    }
  }
  if (found.empty()) found.push_back(kinds.all().front());
  return found;
}

}  // namespace

std::vector<const Kind*> BookTools::kinds_in_book() const { return kinds_in(kinds, job.sections); }

Text BookTools::plural(const Section* section) const {
  const std::vector<const Kind*> found =
      section != nullptr ? kinds_in(kinds, {section, 1}) : kinds_in_book();
  return phrase(found.size() == 1 ? found.front()->keys.plural : "puzzles");
}

}  // namespace puzzlebook
