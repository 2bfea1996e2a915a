#pragma once

#include <cstdint>
#include <vector>

#include "puzzlebook/core/geometry.hpp"

namespace puzzlebook {

/// A shape as a bitmap, cropped to what is inside.
struct Silhouette {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> inside;
  std::uint64_t identity = 0;  // equal for equal bitmaps

  bool contains(Point pixel) const {
    return pixel.x >= 0 && pixel.y >= 0 && pixel.x < width && pixel.y < height &&
           inside[static_cast<int>(pixel.y) * width + static_cast<int>(pixel.x)] != 0;
  }
  Rect bounds() const { return {0, 0, static_cast<double>(width), static_cast<double>(height)}; }
};

}  // namespace puzzlebook
