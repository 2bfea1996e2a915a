#pragma once

// The room that a maze's walls have, once its markers have theirs.

#include "kinds/maze/order.hpp"
#include "puzzle/kind.hpp"

namespace puzzlebook {

inline const MazeStyle& style_of(const Toolkit& tools) { return tools.style.own.get<MazeStyle>(); }

/// A slot whose figure holds the walls with their markers.
struct MazeSlot : Slot {
  Rect blanks;         // for what is spelt
  double arrow = 0;    // its length; 0 without markers
  double picture = 0;  // how far it may reach out
  double word = 0;     // the size of "Start" and "Finish"; 0 without them
  double pad = 0;      // between the walls' centre lines and the figure's edge
};
MazeSlot maze_slot(const Toolkit& tools, const MazeOrder& order, const Slot& whole);

Size picture_size(const MazeSlot& slot, const MazeOrder& order, bool start, bool sideways);
Size word_size(const Toolkit& tools, const MazeSlot& slot, bool start);
/// The room that an end's picture and word take together.
Size badge_size(const Toolkit& tools, const MazeSlot& slot, const MazeOrder& order, bool start,
                bool sideways);
/// How far an end's marker and badge reach out from the maze.
double reach(const Toolkit& tools, const MazeSlot& slot, const MazeOrder& order, bool start,
             bool sideways);

/// The room for the walls, before the maze and its ends are known.
struct Room {
  Size upright;   // if `auto` ends stand above and below
  Size sideways;  // if they stand left and right

  double scale_for(const Rect& bounds) const;
};
Room room_in(const Toolkit& tools, const MazeSlot& slot, const MazeOrder& order);

/// The same in a place of that size, by figures of its own that must never change.
Room nominal_room(const MazeOrder& order, const NominalPlace& place, Size size);

}  // namespace puzzlebook
