// Row by row: join neighbours of different sets at random, then carry each set down at least once.

#include <numeric>

#include "kinds/maze/generate/carver.hpp"

namespace puzzlebook {

Passages eller(const Grid& grid, std::uint64_t seed) {
  Carver maze(std::get<SquareGrid>(grid), seed);
  const auto [columns, rows] = maze.grid.size();
  // Each set is a ring of its columns in rising order. Sets never interleave in a flat maze, so
  // two neighbours are in one set just when one follows the other in the ring.
  std::vector<int> next(columns);
  std::iota(next.begin(), next.end(), 0);
  std::vector<int> previous = next;
  Sides* const open = maze.open;
  for (int row = 0; row < rows; ++row) {
    const bool last = row + 1 == rows;
    for (int x = 0; x < columns; ++x) {
      const Cell cell = row * columns + x;
      const std::uint64_t coins = maze.random.next();
      if (x + 1 < columns && next[x] != x + 1 && (last || (coins & 1) != 0)) {
        next[previous[x + 1]] = next[x];
        previous[next[x]] = previous[x + 1];
        next[x] = x + 1;
        previous[x + 1] = x;
        open_door(maze.grid, open, {cell, SquareGrid::kRight});
      }
      if (last) continue;
      if (next[x] != x && (coins & 2) != 0) {
        previous[next[x]] = previous[x];
        next[previous[x]] = next[x];
        next[x] = previous[x] = x;
      } else {
        open_door(maze.grid, open, {cell, SquareGrid::kDown});
      }
    }
  }
  return maze.finish();
}

}  // namespace puzzlebook
