#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "puzzlebook/core/geometry.hpp"

namespace puzzlebook {

class Path {
 public:
  enum class Verb : std::uint8_t { kMove, kLine, kCurve, kClose };

  Path& move(Point to) { return add(Verb::kMove, to); }
  Path& line(Point to) { return add(Verb::kLine, to); }
  Path& curve(Point first_pull, Point second_pull, Point to);
  /// The shorter arc about `centre` from the current point.
  Path& arc(Point centre, Point to);
  /// Rounds off the corner at `corner` on the way to `to`.
  Path& bend(Point corner, Point to);
  Path& close();

  Path& polygon(std::span<const Point> corners);
  Path& rect(const Rect& box, double radius = 0);
  Path& circle(Point centre, double radius);
  Path& star(Point centre, double radius);
  Path& append(const Path& other);

  bool empty() const { return verbs_.empty(); }
  Point last() const { return points_.back(); }
  /// Includes the curves' control points.
  Rect bounds() const;
  std::uint64_t digest() const;
  /// The path in pieces of `points` points or a few more, parted only where the pen lifts.
  std::vector<Path> pieces(std::size_t points) const;
  /// Replaces each point by `change(point)`.
  template <class Change>
  Path& map(Change change) {
    for (Point& point : points_) point = change(point);
    return *this;
  }
  /// Calls `visit(verb, points)` for each step: three points for a curve, none for a close.
  template <class Visit>
  void for_each(Visit visit) const {
    const Point* points = points_.data();
    for (const Verb verb : verbs_) {
      visit(verb, points);
      points += points_of(verb);
    }
  }

 private:
  static int points_of(Verb verb) {
    return verb == Verb::kCurve ? 3 : verb == Verb::kClose ? 0 : 1;
  }
  Path& add(Verb verb, Point point) {
    verbs_.push_back(verb);
    points_.push_back(point);
    return *this;
  }

  std::vector<Verb> verbs_;
  std::vector<Point> points_;
};

}  // namespace puzzlebook
