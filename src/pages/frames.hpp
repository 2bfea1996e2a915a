#pragma once

#include "puzzle/toolkit.hpp"

namespace puzzlebook {

/// A border of small motifs, `width` wide, just inside a box of that size at (0, 0). None has a
/// long straight line, which could be taken for a wall.
std::shared_ptr<const Stamp> stamp_frame(const Toolkit& tools, Frame frame, Size size,
                                         double width);

}  // namespace puzzlebook
