#pragma once

#include "kinds/maze/draw/look.hpp"
#include "kinds/maze/draw/trails.hpp"

namespace puzzlebook {

/// A stamp in whole-number coordinates, `units` of which make one of the grid's.
struct MazeStamp {
  std::shared_ptr<const Stamp> stamp;
  double units = 1;

  /// `transform` leads from the grid's units to the page.
  Placement at(const Transform& transform) const {
    return {stamp, {transform.scale / units, transform.offset}};
  }
};

/// Enough units that rounding cannot be seen at that scale.
inline double fine_units(double scale) { return std::ceil(scale * 4) * 2; }

/// The walls as they look at `scale`. `recipe` is the same only for the same maze.
MazeStamp stamp_walls(const std::shared_ptr<const Maze>& maze, const WallLook& look, double scale,
                      Color color, std::optional<std::uint64_t> recipe = std::nullopt);

/// Whether a side is drawn as a wall: it is closed, and is not an opening.
template <GridModel G>
Sides walls_of(const G& grid, const Maze& maze, Cell cell) {
  Sides walls = ~maze.passages[cell] & ((1U << grid.degree(cell)) - 1);
  for (const End* end : {&maze.start, &maze.finish}) {
    if (end->cell == cell && end->opening) walls &= ~only(*end->opening);
  }
  return walls;
}

/// The centre lines of the walls.
Path trace_walls(const Maze& maze, double units, bool rounded);

}  // namespace puzzlebook
