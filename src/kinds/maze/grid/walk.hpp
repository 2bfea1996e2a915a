#pragma once

// Small tools that read the same on both grid models.

#include <array>
#include <bit>
#include <vector>

#include "core/random.hpp"
#include "puzzlebook/grid/grid.hpp"

namespace puzzlebook {

/// Lets a loop run over the sides in a set: `for (const int side : each(sides))`.
class SideRange {
 public:
  explicit constexpr SideRange(unsigned sides) : sides_(sides) {}
  constexpr SideRange begin() const { return *this; }
  static constexpr SideRange end() { return SideRange(0); }
  constexpr int operator*() const { return std::countr_zero(sides_); }
  constexpr void operator++() { sides_ &= sides_ - 1; }
  friend constexpr bool operator==(SideRange, SideRange) = default;

 private:
  unsigned sides_;
};
constexpr SideRange each(unsigned sides) { return SideRange(sides); }

// Tables, because the baseline x86-64 has no instruction that counts bits.
inline constexpr auto kSideCounts = [] {
  std::array<std::uint8_t, 256> counts{};
  for (unsigned sides = 0; sides < counts.size(); ++sides) counts[sides] = std::popcount(sides);
  return counts;
}();
constexpr int count(Sides sides) { return kSideCounts[sides]; }

/// For each set, its sides over and over, `kLength` in all.
template <int kSets, int kLength>
inline constexpr auto kSideCycles = [] {
  std::array<std::array<std::uint8_t, kLength>, kSets> cycles{};
  for (unsigned sides = 1; sides < kSets; ++sides) {
    for (int filled = 0; filled < kLength;) {
      for (const int side : each(sides)) {
        if (filled < kLength) cycles[sides][filled++] = side;
      }
    }
  }
  return cycles;
}();

/// One of `sides`, each as likely as another.
template <GridModel G>
int random_side(const G& /*grid*/, Sides sides, Random& random) {
  if constexpr (G::kMostSides == 4) {
    // 1, 2, 3 and 4 all divide 12, so the draw need not wait for the set.
    return kSideCycles<16, 16>[sides][random.below(12)];
  } else {
    return kSideCycles<256, 8>[sides][random.below(count(sides))];
  }
}

/// A value for each cell, with spare room so that across() may be followed without a check.
template <class T>
class CellMap {
 public:
  template <GridModel G>
  explicit CellMap(const G& grid, T value = {})
      : store_(grid.cells() + 2 * grid.overreach(), value),
        first_(store_.data() + grid.overreach()) {}
  CellMap(const CellMap&) = delete;
  CellMap& operator=(const CellMap&) = delete;

  T& operator[](Cell cell) { return first_[cell]; }
  const T& operator[](Cell cell) const { return first_[cell]; }

 private:
  std::vector<T> store_;
  T* first_;
};

/// The sides of `cell` whose neighbour passes `test`, found without a branch.
template <GridModel G, class Test>
Sides sides_where(const G& grid, Cell cell, Test test) {
  unsigned found = 0;
  for (int side = 0; side < grid.degree(cell); ++side) {
    found |= unsigned{test(grid.across(cell, side))} << side;
  }
  return found & grid.sides(cell);
}

/// One side of one cell.
struct Door {
  Cell cell = kNoCell;
  int side = 0;
  friend bool operator==(Door, Door) = default;
};

/// Calls `visit(door)` once for each pair of neighbours.
template <GridModel G, class Visit>
void for_each_door(const G& grid, Visit visit) {
  for (Cell cell = 0; cell < grid.cells(); ++cell) {
    for (const int side : each(grid.sides(cell))) {
      if (grid.across(cell, side) > cell) visit(Door{cell, side});
    }
  }
}

template <GridModel G>
int side_toward(const G& grid, Cell cell, Cell neighbour) {
  return std::countr_zero(sides_where(grid, cell, [&](Cell next) { return next == neighbour; }));
}

template <GridModel G>
Vertex far_corner(const G& grid, Door door) {
  return grid.corner(door.cell, door.side + 1 == grid.degree(door.cell) ? 0 : door.side + 1);
}

/// On a curved grid: whether the way from `a` to `b` is an arc about the origin.
inline bool on_one_circle(Point a, Point b) {
  return std::abs(dot(a, a) - dot(b, b)) < 1e-3 && dot(a, a) > 1e-3;
}

template <GridModel G>
Point middle_of(const G& grid, Door door) {
  const Point a = grid.position(grid.corner(door.cell, door.side));
  const Point b = grid.position(far_corner(grid, door));
  return grid.curved() && on_one_circle(a, b) ? unit(a + b) * norm(a) : between(a, b);
}

/// The unit vector that leaves the cell straight through that side.
template <GridModel G>
Point outward(const G& grid, Door door) {
  return unit(perpendicular(grid.position(grid.corner(door.cell, door.side)) -
                            grid.position(far_corner(grid, door))));
}

inline Cell middle_cell(const SquareGrid& grid) {
  return grid.find({grid.size().columns / 2 + 1, grid.size().rows / 2 + 1});
}

inline Cell middle_cell(const PolygonGrid& grid) {
  const auto off = [&](Cell cell) { return norm(grid.centre(cell) - grid.bounds().centre()); };
  Cell nearest = 0;
  for (Cell cell = 1; cell < grid.cells(); ++cell) {
    if (off(cell) < off(nearest)) nearest = cell;
  }
  return nearest;
}

}  // namespace puzzlebook
