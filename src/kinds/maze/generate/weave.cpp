#include <algorithm>
#include <numeric>

#include "kinds/maze/generate/rework.hpp"

namespace puzzlebook {
namespace {

// The cell and the eight around it, or nothing if one is missing.
std::vector<Cell> block_around(const PolygonGrid& grid, Cell cell) {
  if (count(grid.sides(cell)) < 4) return {};
  std::vector<Cell> block{cell};
  block.reserve(9);
  for (int side = 0; side < 4; ++side) {
    const Cell beside = grid.across(cell, side);
    if (!has(grid.sides(beside), (side + 1) % 4)) return {};
    block.push_back(beside);
    block.push_back(grid.across(beside, (side + 1) % 4));
  }
  return block;
}

}  // namespace

PolygonGrid as_polygons(const Grid& grid) {
  if (const auto* square = std::get_if<SquareGrid>(&grid)) {
    return tiling_named("square").lay(square->size());
  }
  return std::get<PolygonGrid>(grid);
}

void weave(Maze& maze, double share, const std::vector<Cell>& keep_plain, Random& random) {
  PolygonGrid grid = as_polygons(*maze.grid);
  // A ring of plain cells around each bridge keeps it easy to read, and the grid connected.
  std::vector<bool> taken(grid.cells());
  for (const Cell cell : keep_plain) {
    if (cell != kNoCell) taken[cell] = true;
  }
  std::vector<Cell> cells(grid.cells());
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(cells);
  std::vector<Cell> sites;
  for (const Cell cell : cells) {
    if (taken[cell]) continue;
    const std::vector<Cell> block = block_around(grid, cell);
    if (!block.empty()) sites.push_back(cell);
    for (const Cell near : block) taken[near] = true;
  }
  sites.resize(static_cast<std::size_t>(std::ceil(static_cast<double>(sites.size()) * share)));
  for (const Cell site : sites) grid.tunnel_under(site, random.below(2));

  Passages crossings(grid.cells());
  for (Cell cell = 0; cell < grid.cells(); ++cell) crossings[cell] = grid.crossings(cell);
  maze.passages = rebuilt_around(grid, std::move(crossings), maze.passages, random);
  maze.grid = std::make_shared<const Grid>(std::move(grid));
}

}  // namespace puzzlebook
