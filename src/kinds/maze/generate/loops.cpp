#include "kinds/maze/generate/rework.hpp"
#include "kinds/maze/generate/wave.hpp"

namespace puzzlebook {
namespace {

// For each cell, how far along the solution its wrong turn leaves it.
template <GridModel G>
std::vector<int> turn_offs(const G& grid, const Maze& maze) {
  std::vector<Cell> order;
  const Wave wave(grid, maze.passages, maze.start.cell, [&](Cell cell, int) {
    order.push_back(cell);
    return true;
  });
  std::vector<int> turn_off(grid.cells(), -1);
  int along = 0;
  for (const Cell cell : wave.path_to(maze.finish.cell)) turn_off[cell] = along++;
  for (const Cell cell : order) {
    if (turn_off[cell] < 0) turn_off[cell] = turn_off[wave.before(cell)];
  }
  return turn_off;
}

template <GridModel G>
void open_loops_on(const G& grid, Maze& maze, double share, Shortcuts shortcuts, Random& random) {
  Sides* const open = maze.passages.data();
  std::vector<Cell> dead_ends;
  for (Cell cell = 0; cell < grid.cells(); ++cell) {
    if (count(open[cell]) == 1) dead_ends.push_back(cell);
  }
  random.shuffle(dead_ends);
  auto left = std::lround(static_cast<double>(dead_ends.size()) * share);
  const std::vector<int> turn_off =
      shortcuts == Shortcuts::kWelcome ? std::vector<int>(grid.cells()) : turn_offs(grid, maze);
  // `reach` is how many steps of the solution a new passage may bypass.
  for (int reach = 0; left > 0 && reach < 4 * grid.cells(); reach = reach * 4 + 2) {
    for (const Cell cell : dead_ends) {
      if (left <= 0 || count(open[cell]) != 1) continue;
      const Sides walls = ~open[cell] & sides_where(grid, cell, [&](Cell next) {
        const bool on_grid = next >= 0 && next < grid.cells();
        return on_grid && std::abs(turn_off[next] - turn_off[cell]) <= reach;
      });
      if (walls == 0) continue;
      // A wall next to the way in may be all that holds a corner post, which would then vanish.
      const int way_in = std::countr_zero(open[cell]);
      const int degree = grid.degree(cell);
      const Sides far =
          walls & ~only((way_in + 1) % degree) & ~only((way_in + degree - 1) % degree);
      const Cell next =
          open_door(grid, open, {cell, random_side(grid, far != 0 ? far : walls, random)});
      left -= count(open[next]) == 2 ? 2 : 1;
    }
    if (shortcuts != Shortcuts::kLastResort) break;
  }
}

}  // namespace

void open_loops(Maze& maze, double share, Shortcuts shortcuts, Random& random) {
  std::visit([&](const auto& grid) { open_loops_on(grid, maze, share, shortcuts, random); },
             *maze.grid);
}

}  // namespace puzzlebook
