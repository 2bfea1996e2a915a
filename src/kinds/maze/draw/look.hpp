#pragma once

// The widths of walls and corridors, and the size of what stands in them.

#include "kinds/maze/draw/room.hpp"

namespace puzzlebook {

/// The corridor that an age needs, in points.
double corridor_for_age(double age);

/// The least size of a spelt item: larger for a child.
double least_item_size(const MazeOrder& order);
/// The size at which a spelt item, that many ems wide, sits well in the corridor.
double item_size(double corridor, double ems);
/// The corridor that the order's spelt items need; 0 without any.
double corridor_for_items(const MazeOrder& order);

/// How a maze's walls are drawn at some scale. Lengths are in points.
struct WallLook {
  Walls walls = Walls::kLine;
  bool inset = false;  // corridors are drawn apart from each other, as tubes or with square corners
  double wall = 0;
  double tube_width = 0;  // between its walls' centre lines, in the grid's units
  double corridor = 0;    // the narrowest clear gap
};
/// `wall`, if given, replaces the width that the job or the corridor calls for.
WallLook look_of(const Toolkit& tools, const MazeOrder& order, const Grid& grid, double scale,
                 std::optional<double> wall = {});

/// The corridor between the boldest walls that would be chosen, whatever the job's style.
double nominal_corridor(const MazeOrder& order, const Grid& grid, double scale);

}  // namespace puzzlebook
