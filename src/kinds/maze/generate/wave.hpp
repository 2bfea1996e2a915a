#pragma once

#include <algorithm>
#include <vector>

#include "kinds/maze/grid/walk.hpp"
#include "puzzlebook/maze/maze.hpp"

namespace puzzlebook {

/// Lee's wave. Instead of its number, a cell keeps the side by which the wave came in: that leads
/// to the number below, and takes one byte.
template <GridModel G>
class Wave {
 public:
  /// Calls `reach(cell, number)` for each cell in the wave's order, until that returns false.
  template <class Reach>
  Wave(const G& grid, const Passages& passages, Cell origin, Reach reach)
      : grid_(grid), origin_(origin), came_by_(grid.cells(), kUnreached) {
    std::uint8_t* const came_by = came_by_.data();
    const Sides* const open = passages.data();
    came_by[origin] = kOrigin;
    std::vector<Cell> front{origin};
    std::vector<Cell> next_front;
    for (int number = 0; !front.empty(); ++number) {
      for (const Cell cell : front) {
        if (!reach(cell, number)) return;
        for (const int side : each(open[cell] & ~(1U << came_by[cell]))) {
          const Cell next = grid.across(cell, side);
          if (came_by[next] != kUnreached) continue;
          came_by[next] = grid.back(cell, side);
          next_front.push_back(next);
        }
      }
      front.swap(next_front);
      next_front.clear();
    }
  }
  Wave(const G& grid, const Passages& passages, Cell origin)
      : Wave(grid, passages, origin, [](Cell, int) { return true; }) {}

  /// The cell with the number below.
  Cell before(Cell cell) const { return grid_.across(cell, came_by_[cell]); }
  /// Whether the wave went on through this side.
  bool passed(Cell cell, int side) const {
    return came_by_[grid_.across(cell, side)] == grid_.back(cell, side);
  }

  std::vector<Cell> path_to(Cell cell) const {
    if (came_by_[cell] == kUnreached) return {};
    std::vector<Cell> path{cell};
    while (cell != origin_) path.push_back(cell = before(cell));
    std::reverse(path.begin(), path.end());
    return path;
  }

 private:
  static constexpr std::uint8_t kOrigin = 8;
  static constexpr std::uint8_t kUnreached = 9;

  const G& grid_;
  Cell origin_;
  std::vector<std::uint8_t> came_by_;
};

}  // namespace puzzlebook
