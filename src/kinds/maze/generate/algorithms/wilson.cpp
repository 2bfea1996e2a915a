// From each cell outside the maze, walk at random until the maze is met, and keep the walk
// without its loops.

#include "kinds/maze/generate/carver.hpp"

namespace puzzlebook {

Passages wilson(const Grid& grid, std::uint64_t seed) {
  return carve_with(grid, seed, [](auto& maze) {
    // Remembering only the last way out of each cell is what erases the loops.
    constexpr std::uint8_t kInMaze = 0xFF;
    CellMap<std::uint8_t> way_out(maze.grid);
    // Any root gives the same fair draw; one in the middle is found soonest.
    way_out[middle_cell(maze.grid)] = kInMaze;
    for (Cell first = 0; first < maze.grid.cells(); ++first) {
      for (Cell cell = first; way_out[cell] != kInMaze;) {
        const int side = maze.stagger(cell);
        way_out[cell] = side;
        cell = maze.grid.across(cell, side);
      }
      for (Cell cell = first; way_out[cell] != kInMaze;) {
        cell = maze.carve(cell, std::exchange(way_out[cell], kInMaze));
      }
    }
  });
}

}  // namespace puzzlebook
