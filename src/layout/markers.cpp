// Arrows, words and pictures at a maze's two ends.

#include <limits>

#include "layout/figure.hpp"

namespace puzzlebook {
namespace {

constexpr double kLeastPictureInCell = mm(9);

const End& end_of(const Figure& figure, bool start) {
  return start ? figure.maze().start : figure.maze().finish;
}

const Located<Picture>& picture_of(const Figure& figure, bool start) {
  return start ? figure.order->start_picture : figure.order->finish_picture;
}

// The largest circle in an end's cell, on the page.
struct Disc {
  Point centre;
  double radius;
};

Disc disc_in(const Figure& figure, Cell cell) {
  return std::visit(
      [&](const auto& grid) {
        double radius =
            figure.look.inset ? grid.tube_width() / 2 : std::numeric_limits<double>::max();
        for (int side = 0; side < grid.degree(cell); ++side) {
          radius = std::min(radius, dot(middle_of(grid, {cell, side}) - grid.centre(cell),
                                        outward(grid, {cell, side})));
        }
        return Disc{figure.transform(grid.centre(cell)), radius * figure.transform.scale};
      },
      *figure.maze().grid);
}

bool picture_fits_cell(const Figure& figure, bool start) {
  return figure.slot.picture > 0 && picture_of(figure, start).value && figure.slot.word == 0 &&
         disc_in(figure, end_of(figure, start).cell).radius * 1.5 >= kLeastPictureInCell;
}

// How far the outline stands out beyond `from`, going `way`, within a strip of that half width.
double skyline(const Figure& figure, Point from, Point way, double half_width, double range) {
  const auto* grid = std::get_if<PolygonGrid>(figure.maze().grid.get());
  double height = 0;
  for (Cell cell = 0; grid != nullptr && cell < grid->cells(); ++cell) {
    for (const int side : each(grid->outline(cell))) {
      const Point a = figure.transform(grid->position(grid->corner(cell, side))) - from;
      const Point b = figure.transform(grid->position(far_corner(*grid, {cell, side}))) - from;
      const Point middle = figure.transform(middle_of(*grid, {cell, side})) - from;
      for (const Point point : {a, between(a, middle), middle, between(middle, b), b}) {
        if (std::abs(cross(point, way)) < half_width && dot(point, way) < range)
          height = std::max(height, dot(point, way));
      }
    }
  }
  return height;
}

Path arrow(Point tail, Point tip) {
  const Point along = tip - tail;
  const Point aside = perpendicular(along);
  const Point neck = tail + along * 0.48;
  return Path().polygon(std::array{tip, neck + aside * 0.33, neck + aside * 0.12,
                                   tail + aside * 0.12, tail - aside * 0.12, neck - aside * 0.12,
                                   neck - aside * 0.33});
}

// A dot for the start and a star for the finish, where there is no opening to point at.
Path symbol(bool start, Disc disc) {
  return start ? Path().circle(disc.centre, disc.radius * 0.62)
               : Path().star(disc.centre + Point{0, disc.radius * 0.08}, disc.radius);
}

// Draws the arrow or the symbol, and returns the point beyond which the badge stands.
Point draw_pointer(Studio& studio, const Figure& figure, bool start, Point side, Page& page) {
  const End& end = end_of(figure, start);
  const Slot& slot = figure.slot;
  const Color ink = studio.ink(studio.job.style.wall_color.value);
  if (!end.opening) {
    Disc disc = disc_in(figure, end.cell);
    disc.radius = std::max(disc.radius - figure.look.wall / 2, disc.radius / 2) * 0.88;
    if (picture_fits_cell(figure, start)) {
      studio.show(page, picture_of(figure, start),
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
  const auto [door, way] = std::visit(
      [&](const auto& grid) {
        const Door opening{end.cell, end.opening.value_or(0)};
        return std::pair(figure.transform(middle_of(grid, opening)),
                         grid.curved() ? outward(grid, opening) : side);
      },
      *figure.maze().grid);
  const double length = slot.arrow * 0.94;
  const double clear = skyline(figure, door, way, length * 0.33 + figure.look.wall, 2 * length);
  const Point near = door + way * (clear + slot.pad * 0.8);
  const Point far = near + way * length;
  if (length > 0) page.ink.emplace_back(filled(start ? arrow(far, near) : arrow(near, far), ink));
  return far;
}

Rect badge_box(const Figure& figure, Size size, Point anchor, Point side) {
  const Rect room = figure.slot.figure;
  const bool sideways = side.x != 0;
  const auto kept_in = [&](Rect box) {
    box.x = std::max(room.x, std::min(box.x, room.right() - box.width));
    box.y = std::max(room.y, std::min(box.y, room.bottom() - box.height));
    return box;
  };
  const Point level = kept_in(Rect::around(anchor, size)).centre();
  const Point from = sideways ? Point{anchor.x, level.y} : Point{level.x, anchor.y};
  const double clear =
      skyline(figure, from, side, (sideways ? size.height : size.width) / 2 + mm(2), 1e9);
  const double gap = clear > 0 ? std::max(mm(1.5), figure.slot.pad) : mm(1.5);
  return kept_in(
      Rect::around(from + side * (clear + gap + (sideways ? size.width : size.height) / 2), size));
}

// Two badges on one side make way for each other.
void part(Rect& one, Rect& other, const Rect& room, bool sideways) {
  if (!one.overlaps(other)) return;
  double Rect::*const position = sideways ? &Rect::y : &Rect::x;
  double Rect::*const length = sideways ? &Rect::height : &Rect::width;
  Rect& first = one.*position <= other.*position ? one : other;
  Rect& second = &first == &one ? other : one;
  const double both = first.*length + second.*length + mm(1);
  first.*position = std::max(
      room.*position, std::min((first.*position + second.*position + second.*length - both) / 2,
                               room.*position + room.*length - both));
  second.*position = first.*position + first.*length + mm(1);
}

}  // namespace

Point marker_side(Studio& studio, const Figure& figure, bool start) {
  const End& end = end_of(figure, start);
  if (end.opening) return end.facing;
  if (badge_size(studio, figure.slot, *figure.order, start, false).width == 0 ||
      picture_fits_cell(figure, start))
    return {};
  const End& other = end_of(figure, !start);
  return other.opening ? other.facing * -1 : Point{0, start ? -1.0 : 1.0};
}

void draw_markers(Studio& studio, const Figure& figure, Page& page) {
  const Slot& slot = figure.slot;
  std::array<Rect, 2> boxes;
  std::array<Point, 2> sides;
  for (const int i : {0, 1}) {
    sides[i] = marker_side(studio, figure, i == 0);
    const Point anchor = draw_pointer(studio, figure, i == 0, sides[i], page);
    const Size size = badge_size(studio, slot, *figure.order, i == 0, sides[i].x != 0);
    if (sides[i] != Point{} && size.width > 0) boxes[i] = badge_box(figure, size, anchor, sides[i]);
  }
  part(boxes[0], boxes[1], slot.figure, sides[0].x != 0);
  for (const int i : {0, 1}) {
    Rect box = boxes[i];
    if (box.width == 0) continue;
    if (slot.word > 0) {
      const double height = slot.word * kLeading + 0.1;
      studio.write(page, studio.phrase(i == 0 ? "start" : "finish"),
                   sides[i].y > 0 ? box.take_top(height) : box.take_bottom(height),
                   {.size = slot.word,
                    .weight = Weight::kBold,
                    .color = studio.ink(studio.job.style.wall_color.value)});
    }
    const Located<Picture>& picture = picture_of(figure, i == 0);
    if (slot.picture == 0 || !picture.value) continue;
    // A picture that does not fill its box stands at the end nearest to the maze.
    const Rect bounds = Rect::around({}, studio.gallery.size_of(picture));
    const Rect shown = fit(bounds, box)(bounds);
    studio.show(page, picture,
                shown.moved(Point{sides[i].x * (shown.width - box.width),
                                  sides[i].y * (shown.height - box.height)} *
                            0.5));
  }
}

}  // namespace puzzlebook
