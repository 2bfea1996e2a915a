#include "scene/path.hpp"

#include <array>

#include "core/random.hpp"

namespace puzzlebook {

Path& Path::curve(Point first_pull, Point second_pull, Point to) {
  points_.push_back(first_pull);
  points_.push_back(second_pull);
  return add(Verb::kCurve, to);
}

Path& Path::arc(Point centre, Point to) {
  const Point a = points_.back() - centre;
  const Point b = to - centre;
  // One curve follows up to a sixth of a circle closely.
  if (dot(a, b) < 0.5 * dot(a, a))
    return arc(centre, centre + unit(a + b) * norm(a)).arc(centre, to);
  const double quarter_angle = std::atan2(cross(a, b), dot(a, b)) / 4;
  const double pull = 4 * std::tan(quarter_angle) / 3;
  return curve(points_.back() + perpendicular(a) * pull, to - perpendicular(b) * pull, to);
}

Path& Path::bend(Point corner, Point to) {
  constexpr double kPull = 0.5523;  // makes a right angle into a quarter circle
  return curve(between(points_.back(), corner, kPull), between(to, corner, kPull), to);
}

Path& Path::close() {
  verbs_.push_back(Verb::kClose);
  return *this;
}

Path& Path::polygon(std::span<const Point> corners) {
  move(corners.front());
  for (const Point corner : corners.subspan(1)) line(corner);
  return close();
}

Path& Path::rect(const Rect& box, double radius) {
  const std::array<Point, 4> corners{
      {{box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}, box.origin()}};
  if (radius == 0) return polygon(corners);
  move({box.x + radius, box.y});
  Point along{radius, 0};
  for (const Point corner : corners) {
    line(corner - along);
    along = perpendicular(along);
    bend(corner, corner + along);
  }
  return close();
}

Path& Path::circle(Point centre, double radius) {
  return rect(Rect::around(centre, {2 * radius, 2 * radius}), radius);
}

Path& Path::star(Point centre, double radius) {
  std::array<Point, 10> corners;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    corners[i] = centre + on_circle(static_cast<double>(i) / 10 - 0.25) *
                              (i % 2 == 0 ? radius : radius * 0.48);
  }
  return polygon(corners);
}

Path& Path::append(const Path& other) {
  verbs_.insert(verbs_.end(), other.verbs_.begin(), other.verbs_.end());
  points_.insert(points_.end(), other.points_.begin(), other.points_.end());
  return *this;
}

Rect Path::bounds() const {
  if (points_.empty()) return {};
  Point least = points_.front();
  Point most = least;
  for (const Point point : points_) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

std::uint64_t Path::digest() const {
  return mix(digest_of_bytes(std::span(verbs_)), digest_of_bytes(std::span(points_)));
}

std::vector<Path> Path::pieces(std::size_t points) const {
  std::vector<Path> all(1);
  for_each([&](Verb verb, const Point* first) {
    if (verb == Verb::kMove && all.back().points_.size() >= points) all.emplace_back();
    all.back().verbs_.push_back(verb);
    for (int i = 0; i < points_of(verb); ++i) all.back().points_.push_back(first[i]);
  });
  return all;
}

}  // namespace puzzlebook
