#pragma once

#include "kinds/maze/draw/walls.hpp"
#include "kinds/maze/puzzle.hpp"

namespace puzzlebook {

/// A maze fitted into its slot.
struct MazeFigure final : Figure {
  const MazeOrder* order = nullptr;
  const MazePuzzle* puzzle = nullptr;
  MazeSlot slot;
  Transform transform;  // from the grid's units to the page
  double spare = 0;
  Color ink;
  WallLook look;
  MazeStamp walls;

  MazeFigure(const MazeOrder& of, const MazePuzzle& made, const MazeSlot& in, double scale = 0)
      : order(&of), puzzle(&made), slot(in), transform{scale} {}

  const Maze& maze() const { return *puzzle->maze; }
  Rect box() const override { return transform(bounds_of(*maze().grid)); }
  Rect extent() const override { return box().inset(-slot.arrow - slot.pad); }
  Point start() const override;
  double spare_height() const override { return spare; }
  void move_down(double by) override;
  void draw(const Toolkit& tools, Page& page) const override;
  void add_facts(nlohmann::ordered_json& entry) const override;
};

/// What the markers leave of the slot, at the figure's present scale.
Rect room_for_walls(const Toolkit& tools, const MazeFigure& figure);

/// `twin`, if given, is the same maze elsewhere, whose walls are used again where they would not
/// be too thin.
MazeFigure fit_figure(const Toolkit& tools, const MazeOrder& order, const MazePuzzle& puzzle,
                      const MazeSlot& slot, const MazeFigure* twin = nullptr);

/// Where an end's marker stands outside the maze, as a unit vector along an axis, or (0, 0).
Point marker_side(const Toolkit& tools, const MazeFigure& figure, bool start);
void draw_markers(const Toolkit& tools, const MazeFigure& figure, Page& page);

/// What lies under or on the cells of a key: the wave's shades, or a hidden picture.
void shade_cells(const Toolkit& tools, const MazeFigure& figure, Page& page);
/// The first `share` of the solution.
Placement solution_line(const MazeFigure& figure, Pen pen, double share = 1);
void draw_solution(const Toolkit& tools, const MazeFigure& figure, Page& page);

}  // namespace puzzlebook
