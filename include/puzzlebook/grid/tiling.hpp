#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "puzzlebook/core/silhouette.hpp"
#include "puzzlebook/grid/grid.hpp"

namespace puzzlebook {

struct Tiling {
  std::string_view name;
  std::string_view description;
  /// About how much room one more column and one more row take, in the grid's own units.
  Size pitch;
  PolygonGrid (*lay)(GridSize size);
  bool round = false;  // has rings, as many as its size's smaller number, in place of rows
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
