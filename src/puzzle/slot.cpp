#include "puzzle/slot.hpp"

#include "kinds/maze/spell.hpp"

namespace puzzlebook {

Slot divide(Toolkit& tools, const Order& order, const Rect& place, Role role, bool labelled) {
  const Style& style = tools.job.style;
  // 1 for a whole A4 page. Type and markers shrink more slowly than their place.
  const double share = std::sqrt(place.width * place.height / (mm(180) * mm(245)));
  const double scale = std::clamp(std::sqrt(share), 0.55, 1.8);
  const bool puzzle = role == Role::kPuzzle;
  Slot slot{
      .hugs_label = labelled && !puzzle, .label_size = 14.5 * scale, .caption_size = 19 * scale};
  Rect rest = place;
  slot.label = rest.take_top(labelled ? slot.label_size * 1.45 : 0);
  if (puzzle && !order.caption.value.empty()) {
    const double ems = blaming(order.caption.at, [&] {
      return tools.type.line(order.caption.value, Weight::kBold)->width();
    });
    constexpr double kSmall = 7.5;
    const double lines = std::ceil(1.2 * ems * kSmall / place.width) +
                         static_cast<double>(std::count(order.caption.value.begin(),
                                                        order.caption.value.end(), '\n'));
    slot.caption = rest.take_top(std::max(slot.caption_size * 1.75, lines * kLeading * kSmall + 1));
  }
  if (labelled || slot.caption.height > 0) rest.take_top(mm(1.5) * scale);
  if (!order.spell.value.empty()) {
    slot.blanks = rest.take_bottom(puzzle ? mm(order.spell.value.size() > 18 ? 24 : 15) * scale
                                          : slot.label_size * 1.6);
    rest.take_bottom(mm(1) * scale);
  }
  slot.figure = rest;

  const bool pictures = puzzle && (order.start_picture.value || order.finish_picture.value);
  if (pictures) slot.picture = mm(30) * std::max(share, std::min(scale * 1.15, 1.0));
  if (style.markers != Markers::kNone) slot.arrow = mm(pictures ? 6.5 : puzzle ? 8 : 5.5) * scale;
  if (style.markers == Markers::kWords && puzzle)
    slot.word = std::max(tools.type.smallest(), 13 * scale);
  slot.pad =
      std::max({mm(1.2), 0.32 * slot.arrow, style.wall_width.value.value_or(Length{}).points / 2});
  return slot;
}

Size picture_size(const Slot& slot, const Order& order, bool start, bool sideways) {
  if (slot.picture == 0 || !(start ? order.start_picture : order.finish_picture).value) return {};
  // The maze is the hero: the two pictures together take a third of its room at most.
  const double depth =
      std::min(slot.picture, 0.16 * (sideways ? slot.figure.width : slot.figure.height));
  const double breadth =
      std::min(depth * 1.4, 0.48 * (sideways ? slot.figure.height : slot.figure.width));
  return sideways ? Size{depth, breadth} : Size{breadth, depth};
}

Size word_size(Toolkit& tools, const Slot& slot, bool start) {
  if (slot.word == 0) return {};
  const double ems =
      tools.type.line(tools.words(start ? "start" : "finish"), Weight::kBold)->width();
  return {ems * slot.word + 0.1, slot.word * kLeading + 0.1};
}

Size badge_size(Toolkit& tools, const Slot& slot, const Order& order, bool start, bool sideways) {
  const Size picture = picture_size(slot, order, start, sideways);
  const Size word = word_size(tools, slot, start);
  return {std::max(picture.width, word.width), picture.height + word.height};
}

double reach(Toolkit& tools, const Slot& slot, const Order& order, bool start, bool sideways) {
  const Size badge = badge_size(tools, slot, order, start, sideways);
  return slot.arrow + (badge.width > 0 ? mm(1.5) + (sideways ? badge.width : badge.height) : 0);
}

double Room::scale_for(const Rect& bounds) const {
  return scale_to_fit(bounds.size(), ends_at_sides(bounds.size()) ? sideways : upright);
}

Room room_in(Toolkit& tools, const Slot& slot, const Order& order) {
  const auto at_side = [](Place::Kind kind) {
    return kind == Place::kLeft || kind == Place::kRight;
  };
  const auto on_edge = [](Place::Kind kind) {
    return kind >= Place::kTop && kind <= Place::kBottomRight;
  };
  const auto room = [&](bool auto_sideways) {
    Size size = slot.figure.inset(slot.pad).size();
    for (const bool start : {true, false}) {
      Place::Kind kind = (start ? order.spec.start : order.spec.finish).value.kind;
      const Place::Kind other = (start ? order.spec.finish : order.spec.start).value.kind;
      // These stand across from the other end.
      if (kind == Place::kAuto || kind == Place::kCenter) kind = other;
      const bool anywhere = kind == Place::kAddress || kind == Place::kFarthest;
      const bool sideways = on_edge(kind) ? at_side(kind) : auto_sideways;
      if (anywhere || sideways) size.width -= reach(tools, slot, order, start, true);
      if (anywhere || !sideways) size.height -= reach(tools, slot, order, start, false);
    }
    return size;
  };
  return {room(false), room(true)};
}

double least_item_size(const Order& order) {
  return order.age.value.value_or(kAdult) < kTeen ? 14 : 8;
}

double item_size(double corridor, double ems) { return corridor * std::min(0.72, 0.8 / ems); }

double corridor_for_items(const Order& order) {
  return order.spell.value.empty()
             ? 0
             : least_item_size(order) / item_size(1, widest_item(order.spell.value));
}

WallLook look_of(const Toolkit& tools, const Order& order, const Grid& grid, double scale,
                 std::optional<double> wall) {
  const Style& style = tools.job.style;
  const bool woven = order.spec.weave > 0;
  WallLook look{.walls = style.walls.value_or(woven ? Walls::kTube : Walls::kLine)};
  look.inset = woven || look.walls == Walls::kTube;
  const double gap =
      scale *
      std::visit([&](const auto& model) { return look.inset ? model.tube_width() : model.gap(); },
                 grid);
  // Walls thicken more slowly than corridors widen, and are bolder for crayons.
  const double boldness = look.walls == Walls::kRounded && !look.inset ? 0.44
                          : order.age.value.value_or(kAdult) < 9       ? 0.36
                                                                       : 0.29;
  const double suited = std::min({mm(boldness * std::sqrt(in_mm(gap))), gap * 0.22, mm(2.2)});
  look.wall = wall                     ? std::max(*wall, tools.thinnest_line())
              : style.wall_width.value ? style.wall_width.value->points
                                       : std::max(suited, tools.thinnest_line());
  look.corridor = gap - look.wall;
  return look;
}

}  // namespace puzzlebook
