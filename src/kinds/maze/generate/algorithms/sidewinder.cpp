// Each row is cut into runs, and each run opens upward once.

#include "kinds/maze/generate/carver.hpp"

namespace puzzlebook {

Passages sidewinder(const Grid& grid, std::uint64_t seed) {
  Carver maze(std::get<SquareGrid>(grid), seed);
  int run = 0;
  for (Cell cell = 0; cell < maze.grid.cells(); ++cell) {
    const Sides sides = maze.grid.sides(cell);
    const bool can_rise = has(sides, SquareGrid::kUp);
    ++run;
    if (has(sides, SquareGrid::kRight) && (!can_rise || maze.random.below(2) == 0)) {
      maze.carve(cell, SquareGrid::kRight);
      continue;
    }
    if (can_rise) maze.carve(cell - maze.random.below(run), SquareGrid::kUp);
    run = 0;
  }
  return maze.finish();
}

}  // namespace puzzlebook
