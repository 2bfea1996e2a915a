#include "kinds/maze/draw/outline.hpp"

#include "kinds/maze/grid/walk.hpp"

namespace puzzlebook {
namespace {

bool crosses(Point a, Point b, Point c, Point d) {
  return cross(b - a, c - a) * cross(b - a, d - a) <= 0 &&
         cross(d - c, a - c) * cross(d - c, b - c) < 0;
}

double distance_to_line(Point point, Point from, Point to) {
  const Point along = to - from;
  const double share = along == Point{} ? 0 : dot(point - from, along) / dot(along, along);
  return norm(between(from, to, std::clamp(share, 0.0, 1.0)) - point);
}

}  // namespace

std::array<Point, 4> corners_of(const Rect& box) {
  return {{box.origin(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}};
}

Rect bounds_around(std::span<const Point> points) {
  Rect bounds{points[0].x, points[0].y, 0, 0};
  for (const Point point : points) bounds = bounds.united(point);
  return bounds;
}

Outline::Outline(const Grid& grid, const Transform& transform) {
  const auto* polygons = std::get_if<PolygonGrid>(&grid);
  if (polygons == nullptr) {
    add(corners_of(transform(bounds_of(grid))));
    return;
  }
  for (Cell cell = 0; cell < polygons->cells(); ++cell) {
    for (const int side : each(~polygons->shared(cell) & ((1U << polygons->degree(cell)) - 1))) {
      const Point from = polygons->position(polygons->corner(cell, side));
      const Point to = polygons->position(far_corner(*polygons, {cell, side}));
      const int pieces = polygons->curved() && on_one_circle(from, to) ? 6 : 1;
      const auto along = [&](int piece) {
        const Point point = between(from, to, 1.0 * piece / pieces);
        return transform(pieces > 1 ? unit(point) * norm(from) : point);
      };
      for (int piece = 0; piece < pieces; ++piece)
        lines_.push_back({along(piece), along(piece + 1)});
    }
  }
}

void Outline::add(std::span<const Point> polygon) {
  Point from = polygon.back();
  for (const Point to : polygon) lines_.push_back({std::exchange(from, to), to});
}

Outline Outline::within(const Rect& window) const {
  Outline part;
  for (const Line& line : lines_) {
    if (bounds_around(std::array{line.from, line.to}).overlaps(window)) part.lines_.push_back(line);
  }
  return part;
}

bool Outline::blocks(Point from, Point to) const {
  return std::any_of(lines_.begin(), lines_.end(),
                     [&](const Line& line) { return crosses(from, to, line.from, line.to); });
}

bool Outline::clears(std::span<const Point> polygon, double gap) const {
  const Rect reach = bounds_around(polygon).inset(-gap);
  for (const auto& [a, b] : lines_) {
    if (!bounds_around(std::array{a, b}).overlaps(reach)) continue;
    bool inside = false;
    Point c = polygon.back();
    for (const Point d : polygon) {
      if (crosses(a, b, c, d) || std::min({distance_to_line(a, c, d), distance_to_line(b, c, d),
                                           distance_to_line(c, a, b)}) < gap) {
        return false;
      }
      inside ^= (c.y > a.y) != (d.y > a.y) && a.x < c.x + (d.x - c.x) * (a.y - c.y) / (d.y - c.y);
      c = d;
    }
    if (inside) return false;
  }
  return true;
}

}  // namespace puzzlebook
