// Cut a room with one wall each way, open one door fewer than there are parts, and repeat in each.

#include <algorithm>
#include <numeric>

#include "core/union_find.hpp"
#include "kinds/maze/generate/carver.hpp"

namespace puzzlebook {
namespace {

void divide(Carver<SquareGrid>& maze) {
  struct Room {
    Cell first;
    int width;
    int height;
  };
  const auto [columns, rows] = maze.grid.size();
  // The mean of two draws favours the middle, which spares the maze long bare corridors.
  const auto cut = [&](int length) {
    const std::uint64_t bits = maze.random.next();
    return 1 + static_cast<int>(((bits >> 33) + (bits & 0x7FFFFFFF)) * (length - 1) >> 32);
  };
  std::vector<Room> rooms{{0, columns, rows}};
  while (!rooms.empty()) {
    const auto [first, width, height] = rooms.back();
    rooms.pop_back();
    if (width == 1 || height == 1) {
      const int along = width == 1 ? SquareGrid::kDown : SquareGrid::kRight;
      Cell cell = first;
      for (int left = width + height - 2; left > 0; --left) cell = maze.carve(cell, along);
      continue;
    }
    const int left = cut(width);
    const int upper = cut(height);
    const int right = width - left;
    const int lower = height - upper;
    // The cell above and to the left of the crossing.
    const Cell hub = first + (upper - 1) * columns + left - 1;
    const int shut = maze.random.below(4);
    if (shut != 0) maze.carve(hub - maze.random.below(upper) * columns, SquareGrid::kRight);
    if (shut != 1) maze.carve(hub + (1 + maze.random.below(lower)) * columns, SquareGrid::kRight);
    if (shut != 2) maze.carve(hub - maze.random.below(left), SquareGrid::kDown);
    if (shut != 3) maze.carve(hub + 1 + maze.random.below(right), SquareGrid::kDown);
    rooms.push_back({hub + columns + 1, right, lower});
    rooms.push_back({first + upper * columns, left, lower});
    rooms.push_back({first + left, right, upper});
    rooms.push_back({first, left, upper});
  }
}

// Off the rectangle a quarter may fall into several connected parts, each of which is a room.
void divide(Carver<PolygonGrid>& maze) {
  const PolygonGrid& grid = maze.grid;
  struct Room {
    int from;
    int to;
  };
  std::vector<Cell> cells(grid.cells());
  std::iota(cells.begin(), cells.end(), 0);
  std::vector<int> label(grid.cells());  // rooms and parts are numbered as they arise
  int labels = 1;
  std::vector<Room> rooms{{0, grid.cells()}};
  std::vector<Cell> sorted;
  std::vector<Door> doors;
  while (!rooms.empty()) {
    const auto [from, to] = rooms.back();
    rooms.pop_back();
    if (to - from < 2) continue;
    // Halfway between two of its cells, so that the cut is sure to part them.
    const int one = maze.random.below(to - from);
    const int other = (one + 1 + maze.random.below(to - from - 1)) % (to - from);
    const Point cut = between(grid.centre(cells[from + one]), grid.centre(cells[from + other])) +
                      Point{1e-6, 1e-6};
    const auto quarter = [&](Cell cell) {
      return std::pair(grid.centre(cell).x < cut.x, grid.centre(cell).y < cut.y);
    };

    const int room = label[cells[from]];
    const int first_part = labels;
    sorted.clear();
    doors.clear();
    for (int i = from; i < to; ++i) {
      if (label[cells[i]] != room) continue;
      const int part = labels++;
      const int begin = static_cast<int>(sorted.size());
      const auto own_quarter = quarter(cells[i]);
      label[cells[i]] = part;
      sorted.push_back(cells[i]);
      for (std::size_t next = begin; next < sorted.size(); ++next) {
        const Cell cell = sorted[next];
        for (const int side : each(grid.sides(cell))) {
          const Cell beyond = grid.across(cell, side);
          if (label[beyond] != room) continue;
          if (quarter(beyond) == own_quarter) {
            label[beyond] = part;
            sorted.push_back(beyond);
          } else {
            doors.push_back({cell, side});
          }
        }
      }
      rooms.push_back({from + begin, from + static_cast<int>(sorted.size())});
    }
    std::copy(sorted.begin(), sorted.end(), cells.begin() + from);
    maze.random.shuffle(doors);
    UnionFind parts(labels - first_part);
    for (const auto [cell, side] : doors) {
      if (parts.join(label[cell] - first_part, label[grid.across(cell, side)] - first_part)) {
        maze.carve(cell, side);
      }
    }
  }
}

}  // namespace

Passages division(const Grid& grid, std::uint64_t seed) {
  return carve_with(grid, seed, [](auto& maze) { divide(maze); });
}

}  // namespace puzzlebook
