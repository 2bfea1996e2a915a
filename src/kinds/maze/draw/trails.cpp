#include "kinds/maze/draw/trails.hpp"

namespace puzzlebook {

void Pencil::to(Point point, bool sharp) {
  if (stops_.empty()) return stops_.push_back({point, true});
  const Point last = stops_.back().point;
  if (dot(point - last, point - last) < 1e-10) return;
  const bool by_arc = curved_ && on_one_circle(last, point);
  if (stops_.size() > 1 && by_arc == stops_.back().by_arc) {
    const Point before = stops_[stops_.size() - 2].point;
    if (by_arc) {
      // Two arcs become one while together they stay well short of a half circle.
      if (cross(before, last) * cross(last, point) < 0 || dot(before, point) > 0) stops_.pop_back();
    } else if (std::abs(cross(last - before, point - last)) < 1e-7 &&
               dot(last - before, point - last) > 0) {
      stops_.pop_back();
    }
  }
  stops_.push_back({point, sharp, by_arc});
}

void Pencil::lift() {
  // The point `distance` away from `from`, on the way to `toward`.
  const auto short_of = [](Point from, Point toward, bool by_arc, double distance) {
    const Point point = between(from, toward, distance / norm(toward - from));
    return by_arc ? unit(point) * norm(from) : point;
  };
  for (std::size_t i = 0; i < stops_.size() && stops_.size() > 1; ++i) {
    const auto [point, sharp, by_arc] = stops_[i];
    const auto reach = [&, curved = by_arc](Point end) {
      curved ? path_.arc({}, end) : path_.line(end);
    };
    if (i == 0) {
      path_.move(point);
    } else if (radius_ == 0 || sharp || i + 1 == stops_.size() ||
               (by_arc && stops_[i + 1].by_arc)) {
      reach(point);
    } else {
      const Point before = stops_[i - 1].point;
      const Stop& after = stops_[i + 1];
      const double radius =
          std::min({radius_, norm(point - before) / 2, norm(after.point - point) / 2});
      const Point begin = short_of(point, before, by_arc, radius);
      if (norm(begin - path_.last()) > 1e-6) reach(begin);
      path_.bend(point, short_of(point, after.point, after.by_arc, radius));
    }
  }
  stops_.clear();
}

Path Pencil::finish() {
  lift();
  path_.map([this](Point point) {
    return Point{std::rint(point.x * units_), std::rint(point.y * units_)};
  });
  return std::exchange(path_, {});
}

}  // namespace puzzlebook
