#pragma once

// One maze on its own, outside any book.

#include <string>

#include "kinds/maze/draw/figure.hpp"

namespace puzzlebook {

struct SingleSheet {
  MazeFigure figure;
  Page puzzle;
  Page answer;
};

/// The maze and its key on sheets cut alike, `width` points wide or at a size that suits it.
SingleSheet draw_single_sheet(const Toolkit& tools, const Order& whole, const MazePuzzle& puzzle,
                              std::optional<Located<Length>> width, bool with_answer);

/// In box-drawing characters for the square grid, and in Braille dots for the others.
std::string as_text(const MazePuzzle& puzzle, bool solved);

}  // namespace puzzlebook
