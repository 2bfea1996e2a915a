#pragma once

#include <optional>
#include <vector>

#include "book/plan.hpp"

namespace puzzlebook {

/// Where a puzzle stands in its file.
struct Spot {
  std::size_t page = 0;  // counted from 0
  Rect box;              // from the corner of the trimmed page
};

struct PuzzleLocation {
  Spot puzzle;
  std::optional<Spot> answer;
  std::shared_ptr<const Figure> figure;
};

struct Layout {
  Document book;
  Document answers;  // has pages if the answers have a file of their own
  std::vector<PuzzleLocation> puzzles;
};

/// `answers_file` is what links to a separate key call it.
Layout draw_pages(const BookTools& tools, const Plan& plan, const std::vector<Order>& orders,
                  const Puzzles& puzzles, const std::string& answers_file, const Workers& workers);

}  // namespace puzzlebook
