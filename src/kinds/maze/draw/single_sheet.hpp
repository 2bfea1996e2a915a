#pragma once

// One maze on its own, outside any book.

#include <string>

#include "kinds/maze/draw/figure.hpp"

namespace puzzlebook {

struct SingleSheet {
  Page puzzle;
  Page key;
  double corridor = 0;
};

/// The maze and its key on sheets cut alike, `width` points wide or at a size that suits it.
SingleSheet draw_single_sheet(Toolkit& tools, const Order& order, const Puzzle& puzzle,
                              std::optional<Located<Length>> width, bool with_key);

/// In box-drawing characters for the square grid, and in Braille dots for the others.
std::string as_text(const Puzzle& puzzle, bool solved);

}  // namespace puzzlebook
