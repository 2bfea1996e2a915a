// Each cell opens either upward or to the right.

#include "kinds/maze/generate/carver.hpp"

namespace puzzlebook {

Passages binary_tree(const Grid& grid, std::uint64_t seed) {
  Carver maze(std::get<SquareGrid>(grid), seed);
  for (Cell cell = 0; cell < maze.grid.cells(); ++cell) {
    const Sides ways = maze.grid.sides(cell) & (only(SquareGrid::kUp) | only(SquareGrid::kRight));
    if (ways != 0) maze.carve(cell, maze.any_of(ways));
  }
  return maze.finish();
}

}  // namespace puzzlebook
