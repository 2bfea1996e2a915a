#pragma once

// The pencil model. docs/difficulty.md explains it.

#include <span>

#include "kinds/maze/grid/walk.hpp"
#include "puzzlebook/maze/maze.hpp"

namespace puzzlebook {

/// A dead end of this many cells or fewer is seen through, and never entered.
inline constexpr int kGlance = 4;

struct Travel {
  double forward = 0;
  double backward = 0;
  int choices = 0;  // wrong turns off the solution that cannot be seen through

  double easier() const { return std::min(forward, backward); }
  double harder() const { return std::max(forward, backward); }
};

/// Where a way seems to lead, by its first step and by where its corridor is a little later.
struct Heading {
  Point step;
  Point later;
};

template <GridModel G>
Heading heading(const G& grid, const Sides* open, Cell cell, int side) {
  constexpr int kLookAhead = 3;
  const Point here = grid.centre(cell);
  Cell ahead = grid.across(cell, side);
  const Point step = grid.centre(ahead) - here;
  Sides onward = open[ahead] & ~only(grid.back(cell, side));
  int steps = 1;
  for (; steps < kLookAhead && count(onward) == 1; ++steps) {
    const int next_side = std::countr_zero(onward);
    const int back = grid.back(ahead, next_side);
    ahead = grid.across(ahead, next_side);
    onward = open[ahead] & ~only(back);
  }
  const double per_step = 1 / norm(step);
  return {step * per_step, (grid.centre(ahead) - here) * (per_step / steps)};
}

/// The chance of trying a wrong turn before the right one, with the goal lying `toward`. It is the
/// mean of two habits, so that a search cannot make a maze hard for only one kind of solver.
inline double chance_of_trying(const Heading& wrong, const Heading& right, Point toward) {
  const auto chance = [](double lure) { return 0.5 + 0.41 * lure / std::sqrt(lure * lure + 0.2); };
  const Point crow = unit(toward);
  const Point blocks{std::clamp(toward.x, -1.0, 1.0), std::clamp(toward.y, -1.0, 1.0)};
  return (chance(dot(wrong.later - right.later, crow)) +
          chance(dot(wrong.step - right.step, (crow + blocks) * 0.5))) /
         2;
}

/// The cells travelled from either end of `path`. `depth_of(cell, side)` tells how many cells are
/// walked, one way, in the wrong turn behind that side.
template <GridModel G, class DepthOf>
Travel expected_travel(const G& grid, const Sides* open, std::span<const Cell> path,
                       DepthOf depth_of) {
  const auto length = static_cast<double>(path.size());
  Travel travel{length, length};
  const Point start = grid.centre(path.front());
  const Point finish = grid.centre(path.back());
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Cell cell = path[i];
    const Cell behind = i > 0 ? path[i - 1] : kNoCell;
    const Cell ahead = i + 1 < path.size() ? path[i + 1] : kNoCell;
    if (count(open[cell]) == 2 && behind != kNoCell && ahead != kNoCell) continue;
    for (const int side : each(open[cell])) {
      const Cell next = grid.across(cell, side);
      const int depth = next == behind || next == ahead ? 0 : depth_of(cell, side);
      if (depth == 0) continue;
      ++travel.choices;
      const Heading wrong = heading(grid, open, cell, side);
      const auto wasted = [&](Cell right, Point goal) {
        if (right == kNoCell) return 0.0;
        const Heading onward = heading(grid, open, cell, side_toward(grid, cell, right));
        return 2 * depth * chance_of_trying(wrong, onward, goal - grid.centre(cell));
      };
      travel.forward += wasted(ahead, finish);
      travel.backward += wasted(behind, start);
    }
  }
  return travel;
}

}  // namespace puzzlebook
