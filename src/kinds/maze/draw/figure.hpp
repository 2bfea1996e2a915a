#pragma once

#include "book/puzzles.hpp"
#include "kinds/maze/draw/walls.hpp"

namespace puzzlebook {

/// A maze fitted into its slot.
struct Figure {
  const Order* order = nullptr;
  const Puzzle* puzzle = nullptr;
  Slot slot;
  Transform transform;  // from the grid's units to the page
  WallLook look;
  MazeStamp walls;

  const Maze& maze() const { return *puzzle->maze; }
  Rect box() const { return transform(bounds_of(*maze().grid)); }
};

/// What the markers leave of the slot, at the figure's present scale.
Rect room_for_walls(Toolkit& tools, const Figure& figure);

/// `twin`, if given, is the same maze elsewhere, whose walls are used again where they would not
/// be too thin.
Figure fit_figure(Toolkit& tools, const Order& order, const Puzzle& puzzle, const Slot& slot,
                  const Figure* twin = nullptr);

/// The walls, markers, caption and letters, and for a key the solution too.
void draw_figure(Toolkit& tools, const Figure& figure, Role role, Page& page);

/// Where an end's marker stands outside the maze, as a unit vector along an axis, or (0, 0).
Point marker_side(Toolkit& tools, const Figure& figure, bool start);
void draw_markers(Toolkit& tools, const Figure& figure, Page& page);

/// What lies under or on the cells of a key: the wave's shades, or a hidden picture.
void shade_cells(Toolkit& tools, const Figure& figure, Page& page);
/// The first `share` of the solution.
Placement solution_line(const Figure& figure, Pen pen, double share = 1);
void draw_solution(Toolkit& tools, const Figure& figure, Page& page);

}  // namespace puzzlebook
