#pragma once

#include "book/orders.hpp"
#include "puzzle/toolkit.hpp"

namespace puzzlebook {

/// One maze's place on a page, divided into bands. No band's height depends on a short text, so
/// editing a caption does not resize the maze.
struct Slot {
  Rect label;
  Rect caption;
  Rect figure;  // the maze with its markers
  Rect blanks;
  bool hugs_label = false;  // rather than standing in the middle of its room
  double label_size = 0;
  double caption_size = 0;
  double arrow = 0;    // its length; 0 without markers
  double picture = 0;  // how far it may reach out
  double word = 0;     // the size of "Start" and "Finish"; 0 without them
  double pad = 0;      // between the walls' centre lines and the figure's edge
};

enum class Role { kPuzzle, kKey };

/// Without `labelled`, there is no band for the maze's number.
Slot divide(Toolkit& tools, const Order& order, const Rect& place, Role role, bool labelled = true);

Size picture_size(const Slot& slot, const Order& order, bool start, bool sideways);
Size word_size(Toolkit& tools, const Slot& slot, bool start);
/// The room that an end's picture and word take together.
Size badge_size(Toolkit& tools, const Slot& slot, const Order& order, bool start, bool sideways);
/// How far an end's marker and badge reach out from the maze.
double reach(Toolkit& tools, const Slot& slot, const Order& order, bool start, bool sideways);

/// The room for the walls, before the maze and its ends are known.
struct Room {
  Size upright;   // if `auto` ends stand above and below
  Size sideways;  // if they stand left and right

  double scale_for(const Rect& bounds) const;
};
Room room_in(Toolkit& tools, const Slot& slot, const Order& order);

/// The least size of a spelt item: larger for a child.
double least_item_size(const Order& order);
/// The size at which a spelt item, that many ems wide, sits well in the corridor.
double item_size(double corridor, double ems);
/// The corridor that the order's spelt items need; 0 without any.
double corridor_for_items(const Order& order);

/// How a maze's walls are drawn at some scale. Lengths are in points.
struct WallLook {
  Walls walls = Walls::kLine;
  bool inset = false;  // corridors are drawn apart from each other, as tubes or with square corners
  double wall = 0;
  double corridor = 0;  // the narrowest clear gap
};
/// `wall`, if given, replaces the width that the job or the corridor calls for.
WallLook look_of(const Toolkit& tools, const Order& order, const Grid& grid, double scale,
                 std::optional<double> wall = {});

}  // namespace puzzlebook
