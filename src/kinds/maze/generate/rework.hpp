#pragma once

// Changes to a carved maze: bridges, loops, and a solution that draws a picture.

#include <vector>

#include "core/random.hpp"
#include "core/union_find.hpp"
#include "kinds/maze/generate/carver.hpp"

namespace puzzlebook {

/// A perfect maze that has all of `fixed`, then as many passages of `wanted` as make no loop, and
/// then whatever else joins it up.
template <GridModel G>
Passages rebuilt_around(const G& grid, Passages fixed, const Passages& wanted, Random& random) {
  UnionFind pieces(grid.cells());
  std::vector<Door> liked;
  std::vector<Door> others;
  for_each_door(grid, [&](Door door) {
    if (has(fixed[door.cell], door.side)) {
      pieces.join(door.cell, grid.across(door.cell, door.side));
    } else {
      (has(wanted[door.cell], door.side) ? liked : others).push_back(door);
    }
  });
  for (std::vector<Door>* doors : {&liked, &others}) {
    random.shuffle(*doors);
    for (const Door door : *doors) {
      if (pieces.join(door.cell, grid.across(door.cell, door.side))) {
        open_door(grid, fixed.data(), door);
      }
    }
  }
  return fixed;
}

/// The same cells as a stored graph.
PolygonGrid as_polygons(const Grid& grid);

/// Builds that share of the possible bridges, but none in the cells of `keep_plain`.
void weave(Maze& maze, double share, const std::vector<Cell>& keep_plain, Random& random);

enum class Shortcuts { kWelcome, kLastResort, kNever };
/// Opens that share of the dead ends.
void open_loops(Maze& maze, double share, Shortcuts shortcuts, Random& random);

/// The cells of the picture that a `reveal` solution draws.
std::vector<bool> picture_cells(const PolygonGrid& grid, const Silhouette& picture);
/// Makes the solution fill the picture, and regrows the rest of the maze around it.
void hide_picture(Maze& maze, const Silhouette& picture, Random& random);

}  // namespace puzzlebook
