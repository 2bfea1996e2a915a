#include "kinds/maze/draw/room.hpp"

#include "kinds/maze/generate/ends.hpp"

namespace puzzlebook {
namespace {

// `reach_of(start, sideways)` is how far that end's markers stand out.
template <class Reach>
Room room_between_ends(const MazeSpec& spec, Size whole, Reach reach_of) {
  const auto room = [&](bool auto_sideways) {
    Size size = whole;
    for (const bool start : {true, false}) {
      Place::Kind kind = (start ? spec.start : spec.finish).value.kind;
      // These stand across from the other end.
      if (kind == Place::kAuto || kind == Place::kCenter)
        kind = (start ? spec.finish : spec.start).value.kind;
      const bool anywhere = kind == Place::kAddress || kind == Place::kFarthest;
      const std::optional<Point> edge = bearing(kind);
      const bool sideways = edge ? edge->y == 0 : auto_sideways;
      if (anywhere || sideways) size.width -= reach_of(start, true);
      if (anywhere || !sideways) size.height -= reach_of(start, false);
    }
    return size;
  };
  return {room(false), room(true)};
}

}  // namespace

MazeSlot maze_slot(const Toolkit& tools, const MazeOrder& order, const Slot& whole) {
  const MazeStyle& style = style_of(tools);
  const bool puzzle = whole.role == Role::kPuzzle;
  const bool answer = whole.role == Role::kAnswer;
  const double scale = whole.scale;
  MazeSlot slot{whole};
  if (!order.spell.value.empty() && (puzzle || answer)) {
    slot.blanks = slot.figure.take_bottom(
        puzzle ? mm(order.spell.value.size() > 18 ? 24 : 15) * scale : slot.label_size() * 1.6);
    slot.figure.take_bottom(mm(1) * scale);
  }
  const bool pictures = puzzle && (order.start_picture.value || order.finish_picture.value);
  if (pictures) slot.picture = mm(30) * std::max(slot.share, std::min(scale * 1.15, 1.0));
  if (style.markers != Markers::kNone && whole.role != Role::kSample)
    slot.arrow = mm(pictures ? 6.5 : answer ? 5.5 : 8) * scale;
  if (style.markers == Markers::kWords && puzzle)
    slot.word = std::max(tools.type.smallest(), 13 * scale);
  slot.pad =
      std::max({mm(1.2), 0.32 * slot.arrow, style.wall_width.value.value_or(Length{}).points / 2});
  return slot;
}

Size picture_size(const MazeSlot& slot, const MazeOrder& order, bool start, bool sideways) {
  if (slot.picture == 0 || !(start ? order.start_picture : order.finish_picture).value) return {};
  // The maze is the hero: the two pictures together take a third of its room at most.
  const double depth =
      std::min(slot.picture, 0.16 * (sideways ? slot.figure.width : slot.figure.height));
  const double breadth =
      std::min(depth * 1.4, 0.48 * (sideways ? slot.figure.height : slot.figure.width));
  return sideways ? Size{depth, breadth} : Size{breadth, depth};
}

Size word_size(const Toolkit& tools, const MazeSlot& slot, bool start) {
  if (slot.word == 0) return {};
  const double ems =
      tools.type.line(tools.words(start ? "start" : "finish"), Weight::kBold)->width();
  return {ems * slot.word + 0.1, slot.word * kLeading + 0.1};
}

Size badge_size(const Toolkit& tools, const MazeSlot& slot, const MazeOrder& order, bool start,
                bool sideways) {
  const Size picture = picture_size(slot, order, start, sideways);
  const Size word = word_size(tools, slot, start);
  return {std::max(picture.width, word.width), picture.height + word.height};
}

double reach(const Toolkit& tools, const MazeSlot& slot, const MazeOrder& order, bool start,
             bool sideways) {
  const Size badge = badge_size(tools, slot, order, start, sideways);
  return slot.arrow + (badge.width > 0 ? mm(1.5) + (sideways ? badge.width : badge.height) : 0);
}

double Room::scale_for(const Rect& bounds) const {
  return scale_to_fit(bounds.size(), ends_at_sides(bounds.size()) ? sideways : upright);
}

Room room_in(const Toolkit& tools, const MazeSlot& slot, const MazeOrder& order) {
  return room_between_ends(
      order.spec, slot.figure.inset(slot.pad).size(),
      [&](bool start, bool sideways) { return reach(tools, slot, order, start, sideways); });
}

Room nominal_room(const MazeOrder& order, const NominalPlace& place, Size size) {
  const double scale = place.scale;
  if (!order.spell.value.empty())
    size.height -= mm(order.spell.value.size() > 18 ? 25 : 16) * scale;
  const bool pictures = order.start_picture.value || order.finish_picture.value;
  const double arrow = mm(pictures ? 6.5 : 8) * scale;
  const double picture = mm(30) * std::max(place.share, std::min(scale * 1.15, 1.0));
  const double pad = std::max(mm(1.2), 0.32 * arrow);
  return room_between_ends(
      order.spec, {size.width - 2 * pad, size.height - 2 * pad}, [&](bool start, bool sideways) {
        if (!(start ? order.start_picture : order.finish_picture).value) return arrow;
        return arrow + mm(1.5) +
               std::min(picture, 0.16 * (sideways ? place.usual.width : place.usual.height));
      });
}

}  // namespace puzzlebook
