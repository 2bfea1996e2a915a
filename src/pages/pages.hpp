#pragma once

#include <optional>
#include <vector>

#include "book/plan.hpp"

namespace puzzlebook {

/// Where a maze stands in its file.
struct Spot {
  std::size_t page = 0;  // counted from 0
  Rect box;              // from the corner of the trimmed page
};

struct PuzzleLocation {
  Spot puzzle;
  std::optional<Spot> key;
  double corridor = 0;
};

struct Layout {
  Document book;
  Document key;  // has pages if the answers have a file of their own
  std::vector<PuzzleLocation> mazes;
};

/// `key_file` is what links to a separate key call it.
Layout draw_pages(Toolkit& tools, const Plan& plan, const std::vector<Order>& orders,
                  const std::vector<Puzzle>& puzzles, const std::string& key_file,
                  const Workers& workers);

/// Puts the book's pages two to a side, in the order that folding needs.
void fold_into_booklet(Layout& layout);

}  // namespace puzzlebook
