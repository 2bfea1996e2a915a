#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>

namespace puzzlebook {

/// A position or a direction. y grows downward, as on a page.
struct Point {
  double x = 0;
  double y = 0;
  friend bool operator==(Point, Point) = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
constexpr Point between(Point a, Point b, double share = 0.5) { return a + (b - a) * share; }
/// A quarter turn clockwise on the page.
constexpr Point perpendicular(Point a) { return {-a.y, a.x}; }
/// Turns `a` by the angle of the unit vector `by`.
constexpr Point turned(Point a, Point by) { return by * a.x + perpendicular(by) * a.y; }
inline double norm(Point a) { return std::sqrt(dot(a, a)); }
inline Point unit(Point a) { return a == Point{} ? a : a * (1 / norm(a)); }

/// The unit vector `turns` of a full circle clockwise from the x axis. Unlike std::sin it gives
/// the same bits on every platform, which seeded mazes rely on.
Point on_circle(double turns);

struct Size {
  double width = 0;
  double height = 0;
};

struct GridSize {
  int columns = 0;
  int rows = 0;
  constexpr std::int64_t area() const { return std::int64_t{columns} * rows; }
  // NOLINTNEXTLINE(modernize-use-nullptr): Clang 14 takes the 0 in <=> for a pointer.
  friend auto operator<=>(GridSize, GridSize) = default;
};

inline constexpr std::int64_t kMostCells = 100'000'000;

struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  static constexpr Rect around(Point centre, Size size) {
    return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
  }
  constexpr double right() const { return x + width; }
  constexpr double bottom() const { return y + height; }
  constexpr Point origin() const { return {x, y}; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr Size size() const { return {width, height}; }
  constexpr Rect inset(double across, double down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  constexpr Rect inset(double by) const { return inset(by, by); }
  constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  constexpr bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  constexpr Rect united(const Rect& other) const {
    const double left = std::min(x, other.x);
    const double top = std::min(y, other.y);
    return {left, top, std::max(right(), other.right()) - left,
            std::max(bottom(), other.bottom()) - top};
  }
  /// The part that lies inside `other`, which it must overlap.
  constexpr Rect within(const Rect& other) const {
    const double left = std::max(x, other.x);
    const double top = std::max(y, other.y);
    return {left, top, std::min(right(), other.right()) - left,
            std::min(bottom(), other.bottom()) - top};
  }
  constexpr Rect united(Point point) const { return united(Rect{point.x, point.y, 0, 0}); }

  /// Removes a band from the top, and returns it.
  constexpr Rect take_top(double band) {
    y += band;
    height -= band;
    return {x, y - band, width, band};
  }
  constexpr Rect take_bottom(double band) {
    height -= band;
    return {x, bottom(), width, band};
  }
};

/// A uniform scale, then a shift.
struct Transform {
  double scale = 1;
  Point offset;

  constexpr Point operator()(Point point) const { return point * scale + offset; }
  constexpr Rect operator()(const Rect& rect) const {
    return {rect.x * scale + offset.x, rect.y * scale + offset.y, rect.width * scale,
            rect.height * scale};
  }
  constexpr Transform then(const Transform& outer) const {
    return {scale * outer.scale, outer(offset)};
  }
};

constexpr double scale_to_fit(Size content, Size room) {
  return std::min(room.width / content.width, room.height / content.height);
}
constexpr Transform centred(const Rect& content, Point centre, double scale) {
  return {scale, centre - content.centre() * scale};
}
/// Centres `content` in `room`, as large as it fits.
constexpr Transform fit(const Rect& content, const Rect& room) {
  return centred(content, room.centre(), scale_to_fit(content.size(), room.size()));
}

/// Centres `content` on `room`, as small as covers it.
constexpr Transform covering(const Rect& content, const Rect& room) {
  return centred(content, room.centre(), 1 / scale_to_fit(room.size(), content.size()));
}

/// Pages are measured in points; these convert to them.
constexpr double mm(double millimetres) { return millimetres * 72 / 25.4; }
constexpr double inch(double inches) { return inches * 72; }
constexpr double in_mm(double points) { return points * 25.4 / 72; }

/// A length that a user gave with its unit.
struct Length {
  double points = 0;
};

struct Color {
  double red = 0;
  double green = 0;
  double blue = 0;

  static constexpr Color grey(double level) { return {level, level, level}; }
  constexpr double lightness() const { return 0.299 * red + 0.587 * green + 0.114 * blue; }
  constexpr Color mixed(Color other, double share) const {
    return {red + (other.red - red) * share, green + (other.green - green) * share,
            blue + (other.blue - blue) * share};
  }
  friend bool operator==(Color, Color) = default;
};

inline constexpr Color kBlack = Color::grey(0);
inline constexpr Color kWhite = Color::grey(1);

}  // namespace puzzlebook
