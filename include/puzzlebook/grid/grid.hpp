#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "puzzlebook/core/geometry.hpp"

namespace puzzlebook {

using Cell = std::int32_t;
using Vertex = std::int32_t;
inline constexpr Cell kNoCell = -1;

/// A set of one cell's sides, a bit each. Sides are numbered clockwise; a cell has at most eight.
using Sides = std::uint8_t;
constexpr Sides only(int side) { return static_cast<Sides>(1U << side); }
constexpr bool has(Sides sides, int side) { return (sides >> side & 1) != 0; }

/// A cell as users name it, counted from 1.
struct Address {
  int column = 0;
  int row = 0;
  friend auto operator<=>(Address, Address) = default;
};

/// What generators, the solver and the drawing see. Side `s` runs from corner `s` to the next.
template <class G>
concept GridModel = requires(const G grid, Cell cell, int side, Vertex vertex) {
  { grid.cells() } -> std::same_as<Cell>;
  { grid.degree(cell) } -> std::same_as<int>;
  { grid.sides(cell) } -> std::same_as<Sides>;    // those that a passage may cross
  { grid.outline(cell) } -> std::same_as<Sides>;  // those that face the world outside
  // For a side that no passage may cross, any number within overreach() of the cells.
  { grid.across(cell, side) } -> std::same_as<Cell>;
  { grid.back(cell, side) } -> std::same_as<int>;  // the same side, seen from across
  { grid.overreach() } -> std::same_as<Cell>;
  { grid.centre(cell) } -> std::same_as<Point>;
  { grid.corner(cell, side) } -> std::same_as<Vertex>;
  { grid.position(vertex) } -> std::same_as<Point>;
  { grid.bounds() } -> std::same_as<Rect>;
};

/// A whole rectangle of unit squares, numbered row by row. It stores nothing for a cell.
class SquareGrid {
 public:
  enum Side { kRight, kDown, kLeft, kUp };
  static constexpr int kMostSides = 4;

  explicit SquareGrid(GridSize size)
      : size_(size),
        cells_(size.columns * size.rows),
        steps_{1, size.columns, -1, -size.columns},
        reciprocal_((std::uint64_t{1} << 63) / size.columns + 1) {}

  GridSize size() const { return size_; }
  Cell cells() const { return cells_; }
  int row(Cell cell) const {
    // A multiplication, since a division would cost as much as the rest of a generator's step.
    return static_cast<int>((static_cast<__uint128_t>(reciprocal_) * (2U * cell)) >> 64);
  }
  int column(Cell cell) const { return cell - row(cell) * size_.columns; }

  static int degree(Cell /*cell*/) { return kMostSides; }
  Sides sides(Cell cell) const {
    const int x = column(cell);
    return static_cast<Sides>(int{x + 1 < size_.columns} << kRight |
                              int{cell + size_.columns < cells_} << kDown | int{x > 0} << kLeft |
                              int{cell >= size_.columns} << kUp);
  }
  Sides outline(Cell cell) const { return sides(cell) ^ 0b1111; }
  Sides shared(Cell cell) const { return sides(cell); }
  Cell across(Cell cell, int side) const { return cell + steps_[side]; }
  static int back(Cell /*cell*/, int side) { return side ^ 2; }
  Cell overreach() const { return size_.columns; }

  Point centre(Cell cell) const { return {column(cell) + 0.5, row(cell) + 0.5}; }
  Vertex vertices() const { return (size_.columns + 1) * (size_.rows + 1); }
  Vertex corner(Cell cell, int side) const {
    const Vertex top_left = cell + row(cell);
    const int below = side == kDown || side == kLeft ? size_.columns + 1 : 0;
    return top_left + below + (side <= kDown ? 1 : 0);
  }
  Point position(Vertex vertex) const {
    const int y = vertex / (size_.columns + 1);
    return {static_cast<double>(vertex - y * (size_.columns + 1)), static_cast<double>(y)};
  }
  Rect bounds() const {
    return {0, 0, static_cast<double>(size_.columns), static_cast<double>(size_.rows)};
  }
  /// The narrowest way between wall centre lines.
  static double gap() { return 1; }
  /// The outer width of a corridor drawn as a tube.
  static double tube_width() { return 0.74; }
  /// Whether a side with both ends equally far from (0, 0) is an arc about that point.
  static bool curved() { return false; }
  static bool is_bridge(Cell /*cell*/) { return false; }
  /// The sides by which a passage goes over or under a bridge. They always stay open.
  static Sides crossings(Cell /*cell*/) { return 0; }
  Cell find(Address address) const {
    return (address.row - 1) * size_.columns + address.column - 1;
  }

 private:
  GridSize size_;
  Cell cells_;
  std::array<Cell, 4> steps_;
  std::uint64_t reciprocal_;
};

/// Any other tiling, or part of one, as a stored graph of polygons.
class PolygonGrid {
 public:
  static constexpr int kMostSides = 8;

  struct Links {
    std::array<Cell, kMostSides> across{};
    std::array<std::uint8_t, kMostSides> back{};
    std::uint8_t degree = 0;
    Sides sides = 0;
    Sides outline = 0;
    Sides shared = 0;  // sides with a cell beyond, whether or not a passage may cross
    Sides crossings = 0;
    bool bridge = false;
  };
  struct Face {
    std::array<Vertex, kMostSides> corners{};
    Point centre;
    Address address;
  };
  struct Traits {
    double gap = 1;
    double tube_width = 0.74;
    int turns = 4;          // how many rotations may carry the tiling onto itself
    int address_slack = 0;  // how far off an address may be where cells stand in no rows
    bool curved = false;
  };

  PolygonGrid(std::vector<Links> links, std::vector<Face> faces, std::vector<Point> vertices,
              Traits traits);

  Cell cells() const { return static_cast<Cell>(links_.size()); }
  int degree(Cell cell) const { return links_[cell].degree; }
  Sides sides(Cell cell) const { return links_[cell].sides; }
  Sides outline(Cell cell) const { return links_[cell].outline; }
  Sides shared(Cell cell) const { return links_[cell].shared; }
  Cell across(Cell cell, int side) const { return links_[cell].across[side]; }
  int back(Cell cell, int side) const { return links_[cell].back[side]; }
  static Cell overreach() { return 0; }

  Point centre(Cell cell) const { return faces_[cell].centre; }
  Vertex vertices() const { return static_cast<Vertex>(vertices_.size()); }
  Vertex corner(Cell cell, int side) const { return faces_[cell].corners[side]; }
  Point position(Vertex vertex) const { return vertices_[vertex]; }
  Rect bounds() const { return bounds_; }
  double gap() const { return traits_.gap; }
  double tube_width() const { return traits_.tube_width; }
  bool curved() const { return traits_.curved; }
  int turns() const { return traits_.turns; }
  bool is_bridge(Cell cell) const { return links_[cell].bridge; }
  Sides crossings(Cell cell) const { return links_[cell].crossings; }
  /// kNoCell if the shape has cut that cell away.
  Cell find(Address address) const;

  /// The cells of `keep` as a grid of their own.
  PolygonGrid part(const std::vector<bool>& keep) const;
  /// Makes a square cell a bridge: the neighbours at `side` and opposite it meet underneath.
  void tunnel_under(Cell cell, int side);

 private:
  std::vector<Links> links_;
  std::vector<Face> faces_;
  std::vector<Point> vertices_;
  Traits traits_;
  Rect bounds_;
};

static_assert(GridModel<SquareGrid> && GridModel<PolygonGrid>);

using Grid = std::variant<SquareGrid, PolygonGrid>;

inline Cell cell_count(const Grid& grid) {
  return std::visit([](const auto& model) { return model.cells(); }, grid);
}
inline Rect bounds_of(const Grid& grid) {
  return std::visit([](const auto& model) { return model.bounds(); }, grid);
}

}  // namespace puzzlebook
