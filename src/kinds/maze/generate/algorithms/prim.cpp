// Join a random cell of the frontier to the maze, again and again.

#include "kinds/maze/generate/carver.hpp"

namespace puzzlebook {

Passages prim(const Grid& grid, std::uint64_t seed) {
  return carve_with(grid, seed, [](auto& maze) {
    // For each cell, the sides beyond which the maze already lies.
    CellMap<Sides> joins(maze.grid);
    std::vector<Cell> frontier(64);
    std::size_t waiting = 0;
    const auto take_in = [&](Cell cell) {
      if (waiting + PolygonGrid::kMostSides > frontier.size()) frontier.resize(waiting * 2);
      const Sides outside = maze.grid.sides(cell) & ~joins[cell];
      for (int side = 0; side < maze.grid.degree(cell); ++side) {
        // Written without branches, which would be guessed wrong half the time.
        const Cell next = maze.grid.across(cell, side);
        const unsigned counts = outside >> side & 1U;
        frontier[waiting] = next;
        waiting += counts & unsigned{joins[next] == 0};
        joins[next] |= counts << maze.grid.back(cell, side);
      }
    };
    take_in(maze.random.below(maze.grid.cells()));
    while (waiting > 0) {
      Cell& drawn = frontier[maze.random.below(waiting)];
      const Cell cell = std::exchange(drawn, frontier[--waiting]);
      maze.carve(cell, maze.any_of(joins[cell]));
      take_in(cell);
    }
  });
}

}  // namespace puzzlebook
