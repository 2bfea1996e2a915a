#pragma once

#include "book/book_tools.hpp"

namespace puzzlebook {

/// A border of small motifs, `width` wide, just inside a box of that size at (0, 0). None has a
/// long straight line, which could be taken for part of a puzzle.
std::shared_ptr<const Stamp> stamp_frame(const BookTools& tools, Frame frame, Size size,
                                         double width);

}  // namespace puzzlebook
