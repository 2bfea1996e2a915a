#pragma once

#include "kinds/maze/generate/ends.hpp"

namespace puzzlebook {

struct Aim {
  std::optional<double> effort;
  int shortest_solution = 0;
  int fewest_choices = 0;
};

/// The search stops once the effort is this near its aim.
inline constexpr double kEffortTolerance = 0.02;

Aim aim_for(const MazeSpec& spec, int cells);

/// A local search over a perfect maze: it swaps walls and moves ends, within a budget of steps,
/// until the aim is met.
void shape_to(Maze& maze, const Aim& aim, const Leeway& leeway, Random& random);

/// Swaps some walls of a perfect maze at random.
void vary(Maze& maze, Random& random);

/// Some algorithms join a maze up along its left edge, where the solution would then mostly run.
void mirror_at_random(Maze& maze, Random& random);

}  // namespace puzzlebook
