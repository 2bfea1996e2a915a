#pragma once

// A second opinion on difficulty. It walks the maze step by step, with other habits than the
// score's: it judges a dead end by its depth rather than its size, looks at the best cell that it
// can see rather than at a heading, and either follows that or tosses a coin.

#include <algorithm>
#include <vector>

#include "kinds/maze/grid/walk.hpp"
#include "puzzlebook/maze/maze.hpp"

namespace puzzlebook::testing {

struct Habits {
  int sight = 3;       // a dead end no deeper than this is not entered
  int look = 2;        // how far it looks to judge where a way leads
  double greed = 0.7;  // how often it takes the way that looks best
  bool city_blocks = false;
};

template <GridModel G>
class SimulatedPencil {
 public:
  SimulatedPencil(const G& grid, const Maze& maze, Habits habits)
      : grid_(grid), maze_(maze), habits_(habits) {}

  double mean_steps(Cell from, Cell goal) {
    constexpr int kRuns = 40;
    goal_ = goal;
    Random random(99);
    double steps = 0;
    for (int run = 0; run < kRuns; ++run) steps += walk(from, random);
    return steps / kRuns;
  }

 private:
  bool goes_on(Cell cell, Cell from, int depth) const {
    if (cell == goal_ || depth > habits_.sight) return true;
    for (const int side : each(maze_.passages[cell])) {
      const Cell next = grid_.across(cell, side);
      if (next != from && goes_on(next, cell, depth + 1)) return true;
    }
    return false;
  }

  double nearest_seen(Cell cell, Cell from, int depth) const {
    const Point off = grid_.centre(cell) - grid_.centre(goal_);
    double nearest = habits_.city_blocks ? std::abs(off.x) + std::abs(off.y) : norm(off);
    for (const int side : each(depth < habits_.look ? maze_.passages[cell] : 0)) {
      const Cell next = grid_.across(cell, side);
      if (next != from) nearest = std::min(nearest, nearest_seen(next, cell, depth + 1));
    }
    return nearest;
  }

  int walk(Cell from, Random& random) const {
    std::vector<bool> seen(grid_.cells());
    std::vector<Cell> trail{from};
    std::vector<Cell> ways;
    int steps = 1;
    for (; trail.back() != goal_; ++steps) {
      const Cell cell = trail.back();
      seen[cell] = true;
      ways.clear();
      for (const int side : each(maze_.passages[cell])) {
        const Cell next = grid_.across(cell, side);
        if (!seen[next] && goes_on(next, cell, 1)) ways.push_back(next);
      }
      if (ways.empty()) {
        trail.pop_back();
        continue;
      }
      random.shuffle(ways);
      const bool greedy = ways.size() > 1 && random.fraction() < habits_.greed;
      const auto nearer = [&](Cell a, Cell b) {
        return nearest_seen(a, cell, 1) < nearest_seen(b, cell, 1);
      };
      trail.push_back(greedy ? *std::min_element(ways.begin(), ways.end(), nearer) : ways.front());
    }
    return steps;
  }

  const G& grid_;
  const Maze& maze_;
  Habits habits_;
  Cell goal_ = kNoCell;
};

/// The mean steps in the easier direction.
inline double pencil_steps(const Maze& maze, Habits habits = {}) {
  return std::visit(
      [&](const auto& grid) {
        SimulatedPencil pencil(grid, maze, habits);
        return std::min(pencil.mean_steps(maze.start.cell, maze.finish.cell),
                        pencil.mean_steps(maze.finish.cell, maze.start.cell));
      },
      *maze.grid);
}

inline double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

}  // namespace puzzlebook::testing
