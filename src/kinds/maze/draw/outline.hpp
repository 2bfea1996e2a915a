#pragma once

#include <span>
#include <vector>

#include "puzzlebook/grid/grid.hpp"

namespace puzzlebook {

/// Lines that a marker must keep clear of: a maze's outer walls, and the markers before it.
class Outline {
 public:
  /// With its openings shut.
  Outline(const Grid& grid, const Transform& transform);

  void add(std::span<const Point> polygon);
  /// Without the lines that lie wholly outside `window`.
  Outline within(const Rect& window) const;

  bool blocks(Point from, Point to) const;
  /// Whether no line enters the polygon, or comes nearer to it than `gap`.
  bool clears(std::span<const Point> polygon, double gap) const;

 private:
  struct Line {
    Point from;
    Point to;
  };
  Outline() = default;

  std::vector<Line> lines_;
};

std::array<Point, 4> corners_of(const Rect& box);
Rect bounds_around(std::span<const Point> points);

}  // namespace puzzlebook
