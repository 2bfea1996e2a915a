#include "kinds/maze/difficulty/effort.hpp"

#include "kinds/maze/generate/wave.hpp"

namespace puzzlebook {
namespace {

template <GridModel G>
double effort_on(const G& grid, const Maze& maze) {
  // With loops, a wrong turn owns the cells that the wave reaches through it.
  const Wave wave(grid, maze.passages, maze.start.cell);
  // Two bytes for each level of depth, so that the largest mazes can be scored too.
  struct Visit {
    Sides pending;
    std::uint8_t cells;  // at and beyond this one, counted only as far as matters
  };
  std::vector<Visit> trail;
  const auto depth_of = [&](Cell cell, int first_side) {
    int depth = 0;
    Visit visit{only(first_side), 0};
    while (visit.pending != 0 || !trail.empty()) {
      if (visit.pending != 0) {
        const int side = std::countr_zero(visit.pending);
        visit.pending &= visit.pending - 1;
        if (!wave.passed(cell, side)) continue;
        trail.push_back(visit);
        const Sides way_back = only(grid.back(cell, side));
        cell = grid.across(cell, side);
        visit = {static_cast<Sides>(maze.passages[cell] & ~way_back), 1};
      } else {
        const int beyond = visit.cells;
        depth += beyond > kGlance ? 1 : 0;
        visit = trail.back();
        trail.pop_back();
        visit.cells = std::min(visit.cells + beyond, kGlance + 1);
        cell = wave.before(cell);
      }
    }
    return depth;
  };
  return expected_travel(grid, maze.passages.data(), maze.solution, depth_of).easier();
}

}  // namespace

double effort(const Maze& maze) {
  return std::visit([&](const auto& grid) { return effort_on(grid, maze); }, *maze.grid);
}

double target_effort(double level, int cells) {
  const double span = std::sqrt(cells);
  const double easiest = 1.8 * span + 0.055 * cells;
  const double hardest = std::max(easiest, 1.54 * cells - 3.1 * span);
  // Equal ratios from level to level. Square roots are exact everywhere, which std::pow is not.
  const double ratio = std::sqrt(std::sqrt(hardest / easiest));
  double target = easiest;
  double steps = level - kEasiest;
  for (; steps >= 1; steps -= 1) target *= ratio;
  return target * (1 + (ratio - 1) * steps);
}

}  // namespace puzzlebook
