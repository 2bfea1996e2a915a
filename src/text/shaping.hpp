#pragma once

#include "scene/scene.hpp"
#include "text/fonts.hpp"

namespace puzzlebook {

/// By its first letter that has a direction, outside any isolated name.
bool runs_right_to_left(std::u32string_view paragraph);

struct ShapedLine {
  TextLine line;
  std::vector<double> advances;  // of each code point, in ems
};

ShapedLine shape_line(const Fonts& fonts, std::u32string_view letters, Weight weight,
                      bool right_to_left);

}  // namespace puzzlebook
