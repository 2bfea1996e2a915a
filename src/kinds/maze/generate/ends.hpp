#pragma once

#include <vector>

#include "core/random.hpp"
#include "puzzlebook/maze/maze.hpp"

namespace puzzlebook {

/// The other openings that an `auto` end could have had on its side. Empty for a fixed end.
struct Leeway {
  std::vector<End> start;
  std::vector<End> finish;
};

/// Sets the start and the finish of a maze whose passages are carved.
Leeway place_ends(Maze& maze, const MazeSpec& spec, Random& random);

/// Moves `farthest` ends to where they belong after the walls have changed.
void settle_farthest(Maze& maze, const MazeSpec& spec);

/// Where on the bounds a named side or corner lies, from (-1, -1) to (1, 1).
std::optional<Point> bearing(Place::Kind kind);

/// The cell that `center` or an address names, or kNoCell for any other place.
Cell named_cell(const Grid& grid, const MazeSpec& spec, const Located<Place>& place);

}  // namespace puzzlebook
