#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "puzzlebook/grid/grid.hpp"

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

struct Tiling {
  std::string_view name;
  std::string_view description;
  /// About how much room one more column and one more row take, in the grid's own units.
  Size pitch;
  PolygonGrid (*lay)(GridSize size);
};

std::span<const Tiling> tilings();
/// Throws Failure if there is none of that name.
const Tiling& tiling_named(std::string_view name);

/// About how many cells a whole grid has. A polar grid takes its rings from `size.rows`.
std::int64_t estimate_cells(std::string_view tiling, GridSize size);

/// The tiling, or as much of it as fills `shape` drawn as large as it fits. Always connected.
Grid make_grid(std::string_view tiling, GridSize size, const Silhouette* shape = nullptr);

/// The share of a shape that is lost in cells of that size, which it only partly covers.
double blur_of(std::string_view tiling, GridSize size, const Silhouette& shape);

}  // namespace puzzlebook
