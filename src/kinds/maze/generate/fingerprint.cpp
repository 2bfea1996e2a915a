#include <algorithm>
#include <array>

#include "kinds/maze/grid/walk.hpp"
#include "puzzlebook/maze/maze.hpp"

namespace puzzlebook {
namespace {

// A fingerprint is the least, over all ways to turn and mirror the maze, of a sum over its
// passages of f(x) * g(y). The product form lets the square grid sum whole rows at a time.
std::uint64_t f(std::int64_t x) { return scramble(x * 2) | 1; }
std::uint64_t g(std::int64_t y) { return scramble(y * 2 + 1) | 1; }

std::vector<std::uint64_t> sums_by_symmetry(const SquareGrid& grid, const Passages& passages) {
  const auto [columns, rows] = grid.size();
  // Coordinates are doubled and measured from the middle, so that mirroring negates them.
  using Factors = std::array<std::uint64_t, 4>;
  const auto factors = [](int at) { return Factors{f(at), f(-at), g(at), g(-at)}; };
  std::vector<Factors> by_x(2 * columns + 1);
  for (int x = 0; x <= 2 * columns; ++x) by_x[x] = factors(x - columns);
  std::vector<std::uint64_t> sums(8);
  for (int row = 0; row < rows; ++row) {
    for (const int down : {SquareGrid::kRight, SquareGrid::kDown}) {
      Factors along{};
      for (int x = 0; x < columns; ++x) {
        const std::uint64_t mask = 0 - std::uint64_t{passages[row * columns + x] >> down & 1U};
        for (int i = 0; i < 4; ++i) along[i] += by_x[2 * x + 2 - down][i] & mask;
      }
      const Factors by_y = factors(2 * row + 1 + down - rows);
      for (int i = 0; i < 4; ++i) {
        sums[i] += along[i / 2] * by_y[2 + i % 2];
        sums[4 + i] += along[2 + i / 2] * by_y[i % 2];
      }
    }
  }
  return sums;
}

std::vector<std::uint64_t> sums_by_symmetry(const PolygonGrid& grid, const Passages& passages) {
  Point middle;
  for (Cell cell = 0; cell < grid.cells(); ++cell) middle = middle + grid.centre(cell);
  middle = middle * (1.0 / grid.cells());
  std::vector<Point> doors;
  for_each_door(grid, [&](Door door) {
    if (!has(passages[door.cell], door.side)) return;
    const Point beyond = grid.centre(grid.across(door.cell, door.side));
    // The odd scale keeps exact coordinates away from a rounding boundary.
    doors.push_back((between(grid.centre(door.cell), beyond) - middle) * 37.3183);
  });
  std::vector<std::uint64_t> sums;
  for (int turn = 0; turn < grid.turns() / 2; ++turn) {
    const Point by = on_circle(1.0 * turn / grid.turns());
    std::array<std::uint64_t, 4> mirrored{};
    for (const Point door : doors) {
      const Point at = turned(door, by);
      const auto x = static_cast<std::int64_t>(at.x);
      const auto y = static_cast<std::int64_t>(at.y);
      const std::array across{f(x), f(-x)};
      const std::array down{g(y), g(-y)};
      for (int i = 0; i < 4; ++i) mirrored[i] += across[i / 2] * down[i % 2];
    }
    sums.insert(sums.end(), mirrored.begin(), mirrored.end());
  }
  return sums;
}

}  // namespace

std::uint64_t fingerprint(const Maze& maze) {
  const std::vector<std::uint64_t> sums = std::visit(
      [&](const auto& grid) { return sums_by_symmetry(grid, maze.passages); }, *maze.grid);
  return scramble(*std::min_element(sums.begin(), sums.end()));
}

Census take_census(const Maze& maze) {
  int open_sides = 0;
  int dead_ends = 0;
  for (const Sides sides : maze.passages) {
    open_sides += count(sides);
    dead_ends += count(sides) == 1 ? 1 : 0;
  }
  return {static_cast<int>(maze.passages.size()), open_sides / 2, dead_ends};
}

}  // namespace puzzlebook
