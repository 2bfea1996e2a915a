// Walk at random, and open the way into each cell that the walk enters for the first time.

#include "kinds/maze/generate/carver.hpp"

namespace puzzlebook {

Passages aldous_broder(const Grid& grid, std::uint64_t seed) {
  return carve_with(grid, seed, [](auto& maze) {
    Cell cell = maze.random.below(maze.grid.cells());
    for (Cell left = maze.grid.cells() - 1; left > 0;) {
      const int side = maze.stagger(cell);
      const Cell next = maze.grid.across(cell, side);
      if (maze.open[next] == 0) {
        maze.carve(cell, side);
        --left;
      }
      cell = next;
    }
  });
}

}  // namespace puzzlebook
