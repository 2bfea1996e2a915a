// Grow from the newest cell three times in four, and otherwise from any.

#include "kinds/maze/generate/carver.hpp"

namespace puzzlebook {

Passages growing_tree(const Grid& grid, std::uint64_t seed) {
  return carve_with(grid, seed, [](auto& maze) {
    std::vector<Cell> growing{maze.random.below(maze.grid.cells())};
    while (!growing.empty()) {
      Cell& cell =
          maze.random.below(4) != 0 ? growing.back() : growing[maze.random.below(growing.size())];
      if (const Sides free = maze.untouched(cell); free != 0) {
        growing.push_back(maze.carve(cell, maze.any_of(free)));
      } else {
        cell = growing.back();
        growing.pop_back();
      }
    }
  });
}

}  // namespace puzzlebook
