// Two passes and no stack: random walks cover the grid, then one sweep joins them.

#include <algorithm>
#include <numeric>

#include "core/union_find.hpp"
#include "kinds/maze/generate/carver.hpp"

namespace puzzlebook {
namespace {

// Calls `visit(cell, sides)` column by column, with the sides that may lead to a later cell.
template <class Visit>
void sweep_columns(const SquareGrid& grid, Visit visit) {
  for (int column = 0; column < grid.size().columns; ++column) {
    for (Cell cell = column; cell < grid.cells(); cell += grid.size().columns) {
      visit(cell, grid.sides(cell) & (only(SquareGrid::kRight) | only(SquareGrid::kDown)));
    }
  }
}

template <class Visit>
void sweep_columns(const PolygonGrid& grid, Visit visit) {
  // A counting sort into strips half a unit wide.
  const auto strip = [&](Cell cell) {
    return static_cast<int>((grid.centre(cell).x - grid.bounds().x) * 2 + 0.3183);
  };
  std::vector<int> ends(static_cast<int>(grid.bounds().width * 2) + 2);
  for (Cell cell = 0; cell < grid.cells(); ++cell) ++ends[strip(cell)];
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<Cell> order(grid.cells());
  for (Cell cell = grid.cells() - 1; cell >= 0; --cell) order[--ends[strip(cell)]] = cell;
  for (const Cell cell : order) visit(cell, grid.sides(cell));
}

}  // namespace

Passages stalkself(const Grid& grid, std::uint64_t seed) {
  return carve_with(grid, seed, [](auto& maze) {
    // A walk of one cell opens nothing, so "free" cannot be read from the passages. It need not
    // be: such a cell has no free neighbour, so no later walk comes near it.
    CellMap<int> group(maze.grid, -1);
    int groups = 0;
    for (Cell cell = 0; cell < maze.grid.cells(); ++cell) {
      if (maze.open[cell] != 0) continue;
      group[cell] = groups;
      maze.wander(cell, [&](Cell reached) { group[reached] = groups; });
      ++groups;
    }
    // Whole groups are joined at once. Relabelling only the columns ahead would let part of a
    // group be joined twice, which makes a loop.
    UnionFind joined(groups);
    sweep_columns(maze.grid, [&](Cell cell, Sides ahead) {
      const int own = group[cell];
      const Sides foreign = sides_where(maze.grid, cell, [&](Cell c) { return group[c] != own; });
      for (const int side : each(foreign & ahead)) {
        if (joined.join(own, group[maze.grid.across(cell, side)])) maze.carve(cell, side);
      }
    });
  });
}

}  // namespace puzzlebook
