// Walk at random; at a dead end, go back to the last cell that has an untouched neighbour.

#include "kinds/maze/generate/carver.hpp"

namespace puzzlebook {

Passages backtracker(const Grid& grid, std::uint64_t seed) {
  return carve_with(grid, seed, [](auto& maze) {
    // Only cells that had a second way on are worth coming back to.
    std::vector<Cell> forks(1024);
    std::size_t depth = 0;
    for (Cell cell = maze.random.below(maze.grid.cells());;) {
      const Sides free = maze.untouched(cell);
      if (free == 0) {
        if (depth == 0) return;
        cell = forks[--depth];
        continue;
      }
      if (depth == forks.size()) forks.resize(depth * 2);
      forks[depth] = cell;
      depth += (free & (free - 1)) != 0 ? 1 : 0;
      cell = maze.carve(cell, maze.any_of(free));
    }
  });
}

}  // namespace puzzlebook
