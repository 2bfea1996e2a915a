// Arrows, words and pictures at a maze's two ends.

#include <limits>

#include "kinds/maze/draw/figure.hpp"
#include "kinds/maze/draw/outline.hpp"

namespace puzzlebook {
namespace {

constexpr double kLeastPictureInCell = mm(9);

const End& end_of(const MazeFigure& figure, bool start) {
  return start ? figure.maze().start : figure.maze().finish;
}

const Located<Picture>& picture_of(const MazeFigure& figure, bool start) {
  return start ? figure.order->start_picture : figure.order->finish_picture;
}

// The largest circle in an end's cell, on the page.
struct Disc {
  Point centre;
  double radius;
};

Disc disc_in(const MazeFigure& figure, Cell cell) {
  return std::visit(
      [&](const auto& grid) {
        double radius =
            figure.look.inset ? figure.look.tube_width / 2 : std::numeric_limits<double>::max();
        for (int side = 0; side < grid.degree(cell); ++side) {
          radius = std::min(radius, dot(middle_of(grid, {cell, side}) - grid.centre(cell),
                                        outward(grid, {cell, side})));
        }
        return Disc{figure.transform(grid.centre(cell)), radius * figure.transform.scale};
      },
      *figure.maze().grid);
}

bool picture_fits_cell(const MazeFigure& figure, bool start) {
  return figure.slot.picture > 0 && picture_of(figure, start).value && figure.slot.word == 0 &&
         disc_in(figure, end_of(figure, start).cell).radius * 1.5 >= kLeastPictureInCell;
}

bool is_round(const MazeFigure& figure) {
  return std::visit([](const auto& grid) { return grid.curved(); }, *figure.maze().grid);
}

// An opening, on the page.
struct Doorway {
  Point middle;
  Point outward;
  double width;

  Point step() const { return middle + outward * (0.1 * width); }  // just outside
};

Doorway doorway_of(const Maze& maze, const End& end, const Transform& transform) {
  return std::visit(
      [&](const auto& grid) {
        const Door door{end.cell, end.opening.value_or(0)};
        const Point across = grid.position(far_corner(grid, door)) -
                             grid.position(grid.corner(door.cell, door.side));
        return Doorway{transform(middle_of(grid, door)), outward(grid, door),
                       norm(across) * transform.scale};
      },
      *maze.grid);
}

// An end that was given a cell may open into a notch, and look out of it another way than it faces.
Point side_in_view(const MazeFigure& figure, bool start) {
  const End& end = end_of(figure, start);
  const Place::Kind kind =
      (start ? figure.puzzle->spec.start : figure.puzzle->spec.finish).value.kind;
  if (kind != Place::kAddress && kind != Place::kFarthest && kind != Place::kCenter)
    return end.facing;
  const Outline outline(*figure.maze().grid, {});
  const Doorway door = doorway_of(figure.maze(), end, {});
  const Rect bounds = bounds_of(*figure.maze().grid);
  const Point from = door.middle + door.outward * (0.3 * door.width);
  const Point aside =
      perpendicular(end.facing) * (dot(perpendicular(end.facing), door.outward) < 0 ? -1 : 1);
  for (const Point side : {end.facing, aside, aside * -1}) {
    if (dot(side, door.outward) > -0.01 &&
        !outline.blocks(from, from + side * (bounds.width + bounds.height)))
      return side;
  }
  return end.facing;
}

bool holds(const Rect& room, const Rect& box) {
  constexpr double kPlay = 0.01;
  return box.x > room.x - kPlay && box.y > room.y - kPlay && box.right() < room.right() + kPlay &&
         box.bottom() < room.bottom() + kPlay;
}

std::array<Point, 7> arrow(Point tail, Point tip) {
  const Point along = tip - tail;
  const Point aside = perpendicular(along);
  const Point neck = tail + along * 0.48;
  return {tip,
          neck + aside * 0.33,
          neck + aside * 0.12,
          tail + aside * 0.12,
          tail - aside * 0.12,
          neck - aside * 0.12,
          neck - aside * 0.33};
}

// How an arrow may give way to the walls beside its opening.
struct Stance {
  double size;   // as a share of the full one
  double turns;  // off the way out
  double away;   // in widths of the opening

  double cost() const { return 2.2 * (1 - size) + 3 * std::abs(turns) + 0.7 * away; }
};

const std::vector<Stance>& stances() {
  static const auto all = [] {
    std::vector<Stance> list;
    for (const double size : {1.0, 0.85, 0.7, 0.55, 0.42, 0.3, 0.2, 0.1}) {
      for (int step = -8; step <= 8; ++step) {
        for (const double away : {0.0, 0.2, 0.4, 0.7, 1.0})
          list.push_back({size, step / 24.0, away});
      }
    }
    std::stable_sort(list.begin(), list.end(),
                     [](const Stance& a, const Stance& b) { return a.cost() < b.cost(); });
    return list;
  }();
  return all;
}

// The ends of an arrow that stands before the opening, in plain view of it, and touches nothing.
std::pair<Point, Point> arrow_at(const MazeFigure& figure, const Doorway& door, Point side,
                                 bool start, const Outline& outline) {
  const MazeSlot& slot = figure.slot;
  const Point out = is_round(figure) ? door.outward : side;
  const double reach = 2 * (slot.arrow + slot.pad + door.width);
  const Outline near_by = outline.within(Rect::around(door.middle, {reach, reach}));
  const auto ends_of = [&](const Stance& stance) {
    const Point way = turned(out, on_circle(stance.turns));
    const double least = figure.look.wall / 2 + mm(0.5) * stance.size;
    const Point near = door.middle + way * (std::max(slot.pad * 0.8 * stance.size, least) +
                                            stance.away * door.width);
    return std::pair(near, near + way * (slot.arrow * 0.94 * stance.size));
  };
  for (const Stance& stance : stances()) {
    const auto [near, far] = ends_of(stance);
    if (dot(unit(near - door.middle), door.outward) < 0.3) continue;
    const std::array shape = start ? arrow(far, near) : arrow(near, far);
    if (holds(slot.figure, bounds_around(shape)) && !near_by.blocks(door.step(), near) &&
        near_by.clears(shape, figure.look.wall / 2 + mm(0.45) * stance.size)) {
      return {near, far};
    }
  }
  return ends_of({0.1, 0, 0});
}

// A dot for the start and a star for the finish, where there is no opening to point at.
Path symbol(bool start, Disc disc) {
  return start ? Path().circle(disc.centre, disc.radius * 0.62)
               : Path().star(disc.centre + Point{0, disc.radius * 0.08}, disc.radius);
}

// Draws the arrow or the symbol, and returns the point beyond which the badge stands.
Point draw_pointer(const Toolkit& tools, const MazeFigure& figure, bool start, Point side,
                   Outline& outline, Page& page) {
  const End& end = end_of(figure, start);
  const MazeSlot& slot = figure.slot;
  const Color ink = figure.ink;
  if (!end.opening) {
    Disc disc = disc_in(figure, end.cell);
    disc.radius = std::max(disc.radius - figure.look.wall / 2, disc.radius / 2) * 0.88;
    if (picture_fits_cell(figure, start)) {
      tools.show(page, picture_of(figure, start),
                 Rect::around(disc.centre, {disc.radius * 1.7, disc.radius * 1.7}));
      return {};
    }
    if (slot.arrow > 0 || side != Point{})
      page.ink.emplace_back(
          filled(symbol(start, {disc.centre, std::min(disc.radius, mm(7))}), ink));
    // The same symbol beside the badge says what it stands for.
    const Rect box = figure.box();
    const Point edge =
        box.centre() + Point{side.x * box.width, side.y * box.height} * 0.5 + side * slot.pad;
    if (side != Point{} && slot.arrow > 0)
      page.ink.emplace_back(
          filled(symbol(start, {edge + side * (slot.arrow / 2), slot.arrow * 0.4}), ink));
    return edge + side * slot.arrow;
  }
  const Doorway door = doorway_of(figure.maze(), end, figure.transform);
  if (slot.arrow == 0) return door.middle + side * (slot.pad + 0.3 * door.width);
  const auto [near, far] = arrow_at(figure, door, side, start, outline);
  const std::array shape = start ? arrow(far, near) : arrow(near, far);
  page.ink.emplace_back(filled(Path().polygon(shape), ink));
  outline.add(shape);
  return far + unit(far - near) * 0.1;
}

// A picture and a word, waiting for their place.
struct Badge {
  Point anchor;
  Point side;
  Rect room;
  Size picture;
  Size word;
  Rect solid;        // a maze without hollows, whose box is better left alone
  Point way = side;  // of its arrow, which may be slanted

  bool wanted() const { return side != Point{} && picture.width + word.width > 0; }
  Size size(double share) const {
    return {std::max(picture.width * share, word.width), picture.height * share + word.height};
  }
  // Straight beyond the anchor, as far as the room allows.
  Rect box(double share, Point shift = {}) const {
    const Size own = size(share);
    const double depth = std::abs(dot(side, {own.width, own.height}));
    Rect box = Rect::around(anchor + side * (mm(1.4) + depth / 2) + shift, own);
    box.x = std::max(room.x, std::min(box.x, room.right() - box.width));
    box.y = std::max(room.y, std::min(box.y, room.bottom() - box.height));
    return box;
  }
};

Badge badge_for(const Toolkit& tools, const MazeFigure& figure, bool start, Point side,
                Point anchor) {
  Badge badge{anchor, side, figure.slot.figure, {}, word_size(tools, figure.slot, start)};
  if (const End& end = end_of(figure, start); end.opening)
    badge.way = unit(anchor - doorway_of(figure.maze(), end, figure.transform).middle);
  if (!figure.puzzle->spec.shape && !is_round(figure))
    badge.solid = figure.box().inset(-figure.look.wall / 2);
  const Size most = picture_size(figure.slot, *figure.order, start, side.x != 0);
  if (most.width == 0) return badge;
  const Rect bounds = Rect::around({}, tools.pictures.size_of(picture_of(figure, start)));
  badge.picture = fit(bounds, Rect::around({}, most))(bounds).size();
  return badge;
}

// Two badges on one side each keep to the part of it that their own arrow is in.
void share_side(Badge& one, Badge& other) {
  const bool sideways = one.side.x != 0;
  double Rect::*const position = sideways ? &Rect::y : &Rect::x;
  double Rect::*const length = sideways ? &Rect::height : &Rect::width;
  const auto along = [&](const Badge& badge) { return sideways ? badge.anchor.y : badge.anchor.x; };
  const auto least = [&](const Badge& badge) {
    return badge.wanted()
               ? std::max(mm(6), sideways ? badge.word.height + mm(4) : badge.word.width) + mm(1)
               : 0;
  };
  Badge& first = along(one) <= along(other) ? one : other;
  Badge& second = &first == &one ? other : one;
  const double begin = first.room.*position;
  const double end = begin + first.room.*length;
  const double border = std::max(begin + least(first),
                                 std::min((along(first) + along(second)) / 2, end - least(second)));
  first.room.*length = border - mm(0.8) - begin;
  second.room.*position = border + mm(0.8);
  second.room.*length = end - second.room.*position;
}

Point nearest_in(const Rect& box, Point point) {
  return {std::clamp(point.x, box.x, box.right()), std::clamp(point.y, box.y, box.bottom())};
}

// The largest and nearest place, in view of the anchor, that touches nothing.
Rect place_badge(const Badge& badge, const Outline& outline, double gap) {
  const auto is_free = [&](const Rect& box) {
    return holds(badge.room, box) && outline.clears(corners_of(box), gap) &&
           !outline.blocks(badge.anchor, nearest_in(box, badge.anchor));
  };
  if (!badge.box(1).overlaps(badge.solid) && is_free(badge.box(1))) return badge.box(1);

  const double breadth = std::max(badge.size(1).width, badge.size(1).height);
  const double farthest = std::max(badge.room.width, badge.room.height);
  std::vector<std::pair<double, Rect>> places;
  for (const double share : {1.0, 0.88, 0.75, 0.6, 0.45, 0.3, 0.15}) {
    for (int aside = -5; aside <= 5; ++aside) {
      for (double out = -breadth / 2; out < farthest; out += mm(1) + std::abs(out) / 5) {
        const Rect box = badge.box(
            share, badge.side * out + perpendicular(badge.side) * (aside * breadth * share / 8));
        const double distance = norm(nearest_in(box, badge.anchor) - badge.anchor);
        const double askew = std::abs(cross(box.centre() - badge.anchor, badge.way));
        places.emplace_back((1 - share) * breadth + 2 * distance + 0.2 * askew +
                                (distance == 0 ? farthest : 0) +
                                (box.overlaps(badge.solid) ? mm(8) : 0),
                            box);
      }
    }
  }
  std::stable_sort(places.begin(), places.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  for (const auto& [cost, box] : places) {
    if (is_free(box)) return box;
  }
  // The anchor is deep in a crevice. There is always room at the edge.
  const Size size = badge.size(1);
  return badge.box(std::min(1.0, scale_to_fit(size, badge.room.size())), badge.side * farthest);
}

}  // namespace

Point marker_side(const Toolkit& tools, const MazeFigure& figure, bool start) {
  const End& end = end_of(figure, start);
  if (end.opening) return side_in_view(figure, start);
  if (badge_size(tools, figure.slot, *figure.order, start, false).width == 0 ||
      picture_fits_cell(figure, start))
    return {};
  const End& other = end_of(figure, !start);
  return other.opening ? side_in_view(figure, !start) * -1 : Point{0, start ? -1.0 : 1.0};
}

void draw_markers(const Toolkit& tools, const MazeFigure& figure, Page& page) {
  const MazeSlot& slot = figure.slot;
  if (slot.arrow == 0 && slot.picture == 0) return;
  Outline outline(*figure.maze().grid, figure.transform);
  std::array<Badge, 2> badges;
  for (const bool start : {true, false}) {
    const Point side = marker_side(tools, figure, start);
    badges[start ? 0 : 1] = badge_for(tools, figure, start, side,
                                      draw_pointer(tools, figure, start, side, outline, page));
  }
  if (badges[0].side == badges[1].side && badges[0].side != Point{})
    share_side(badges[0], badges[1]);
  for (const bool start : {true, false}) {
    const Badge& badge = badges[start ? 0 : 1];
    if (!badge.wanted()) continue;
    Rect box = place_badge(
        badge, outline,
        std::min(figure.look.wall / 2 + mm(0.8), std::max(mm(1.3), figure.look.wall / 2)));
    outline.add(corners_of(box));
    if (slot.word > 0) {
      tools.write(
          page, tools.phrase(start ? "start" : "finish"),
          badge.side.y > 0 ? box.take_top(badge.word.height) : box.take_bottom(badge.word.height),
          {.size = slot.word, .weight = Weight::kBold, .color = figure.ink});
    }
    if (badge.picture.width > 0) tools.show(page, picture_of(figure, start), box);
  }
}

}  // namespace puzzlebook
