// Walk at random; at a dead end, hunt for the first untouched cell beside the maze and go on there.

#include <algorithm>

#include "kinds/maze/generate/carver.hpp"

namespace puzzlebook {

Passages hunt_and_kill(const Grid& grid, std::uint64_t seed) {
  return carve_with(grid, seed, [](auto& maze) {
    std::vector<Cell> passed_over;
    const auto hunt = [&](Cell cell) {
      if (maze.open[cell] != 0 || maze.grid.sides(cell) == 0) return;
      const Sides joins = maze.touched(cell);
      if (joins == 0) return passed_over.push_back(cell);
      maze.carve(cell, maze.any_of(joins));
      maze.wander(cell, [](Cell) {});
    };
    maze.wander(maze.random.below(maze.grid.cells()), [](Cell) {});
    for (Cell cell = 0; cell < maze.grid.cells(); ++cell) hunt(cell);
    // Turning round at the end, rather than starting over after each walk, keeps the hunt linear.
    while (!passed_over.empty()) {
      const std::vector<Cell> cells = std::exchange(passed_over, {});
      std::for_each(cells.rbegin(), cells.rend(), hunt);
    }
  });
}

}  // namespace puzzlebook
