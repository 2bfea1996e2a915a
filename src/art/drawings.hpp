#pragma once

#include <string>

#include "scene/scene.hpp"

namespace puzzlebook {

/// The range of the thinnest stroke of a built-in drawing, which is about 200 long.
inline constexpr int kFinestStroke = 3;
inline constexpr int kBoldestStroke = 24;

struct BuiltinDrawing {
  Drawing shapes;
  Rect bounds;
};

/// One of templates/pictures/, with no stroke thinner than `stroke`.
BuiltinDrawing builtin_drawing(const std::string& name, int stroke = kFinestStroke);

}  // namespace puzzlebook
