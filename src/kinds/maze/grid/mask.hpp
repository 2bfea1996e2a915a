#pragma once

#include <vector>

#include "puzzlebook/grid/tiling.hpp"

namespace puzzlebook {

/// How much of each cell `shape` covers, from 0 to 1, when it is fitted into the grid and then
/// scaled by `share`.
std::vector<double> coverage(const PolygonGrid& grid, const Silhouette& shape, double share = 1);

/// The cells that are half covered or more, without stray specks.
std::vector<bool> covered_cells(const PolygonGrid& grid, const std::vector<double>& coverage);

/// The fewest cells that join the separate parts of `keep` into one.
std::vector<Cell> links_between_parts(const PolygonGrid& grid, const std::vector<bool>& keep);

}  // namespace puzzlebook
