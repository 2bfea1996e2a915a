#include "kinds/maze/grid/mask.hpp"

#include <algorithm>
#include <numeric>

#include "core/union_find.hpp"
#include "kinds/maze/grid/walk.hpp"
#include "puzzlebook/core/diagnostic.hpp"

namespace puzzlebook {
namespace {

UnionFind parts_of(const PolygonGrid& grid, const std::vector<bool>& keep) {
  UnionFind parts(grid.cells());
  for_each_door(grid, [&](Door door) {
    const Cell other = grid.across(door.cell, door.side);
    if (keep[door.cell] && keep[other]) parts.join(door.cell, other);
  });
  return parts;
}

// From the grid's units to the shape's pixels.
Transform onto_shape(const PolygonGrid& grid, const Silhouette& shape, double share) {
  double scale = scale_to_fit(shape.bounds().size(), grid.bounds().size());
  if (grid.curved()) {
    // A round grid has no corners, so the farthest pixel from the middle decides.
    double farthest = 1;
    for (int y = 0; y < shape.height; y += 2) {
      for (int x = 0; x < shape.width; x += 2) {
        const Point pixel{x + 0.5, y + 0.5};
        const Point off = pixel - shape.bounds().centre();
        if (shape.contains(pixel)) farthest = std::max(farthest, dot(off, off));
      }
    }
    scale = grid.bounds().width / 2 / std::sqrt(farthest);
  }
  return centred(grid.bounds(), shape.bounds().centre(), 1 / (scale * share));
}

}  // namespace

std::vector<double> coverage(const PolygonGrid& grid, const Silhouette& shape, double share) {
  const Transform to_pixels = onto_shape(grid, shape, share);
  std::vector<double> covered(grid.cells());
  for (Cell cell = 0; cell < grid.cells(); ++cell) {
    const Point centre = to_pixels(grid.centre(cell));
    int hits = shape.contains(centre) ? 1 : 0;
    for (int side = 0; side < grid.degree(cell); ++side) {
      const Point corner = to_pixels(grid.position(grid.corner(cell, side)));
      const Point door = to_pixels(middle_of(grid, {cell, side}));
      hits += int{shape.contains(between(centre, corner, 0.67))} +
              int{shape.contains(between(centre, door, 0.67))};
    }
    covered[cell] = hits / (2.0 * grid.degree(cell) + 1);
  }
  return covered;
}

std::vector<bool> covered_cells(const PolygonGrid& grid, const std::vector<double>& coverage) {
  std::vector<bool> keep(grid.cells());
  for (Cell cell = 0; cell < grid.cells(); ++cell) keep[cell] = coverage[cell] >= 0.5;
  UnionFind parts = parts_of(grid, keep);
  int largest = 0;
  for (Cell cell = 0; cell < grid.cells(); ++cell) largest = std::max(largest, parts.size_of(cell));
  for (Cell cell = 0; cell < grid.cells(); ++cell) {
    if (parts.size_of(cell) < std::min(largest, 3)) keep[cell] = false;
  }
  return keep;
}

std::vector<Cell> links_between_parts(const PolygonGrid& grid, const std::vector<bool>& keep) {
  // A wave leaves all parts at once; where two waves meet is a possible link.
  UnionFind parts = parts_of(grid, keep);
  std::vector<Cell> came_from(grid.cells(), kNoCell);
  std::vector<Cell> source(grid.cells(), kNoCell);
  std::vector<int> distance(grid.cells());
  std::vector<Cell> queue;
  // From the bottom up, so that letters are joined along their baseline.
  for (Cell cell = grid.cells() - 1; cell >= 0; --cell) {
    if (keep[cell]) queue.push_back(source[cell] = cell);
  }
  if (queue.empty()) return {};
  std::vector<std::pair<Cell, Cell>> meetings;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell cell = queue[next];
    for (const int side : each(grid.sides(cell))) {
      const Cell other = grid.across(cell, side);
      if (source[other] == kNoCell) {
        source[other] = source[cell];
        came_from[other] = cell;
        distance[other] = distance[cell] + 1;
        queue.push_back(other);
      } else if (parts.find(source[other]) != parts.find(source[cell])) {
        meetings.emplace_back(cell, other);
      }
    }
  }
  std::stable_sort(meetings.begin(), meetings.end(), [&](const auto& a, const auto& b) {
    return distance[a.first] + distance[a.second] < distance[b.first] + distance[b.second];
  });
  std::vector<Cell> links;
  for (const auto& [one, other] : meetings) {
    if (!parts.join(source[one], source[other])) continue;
    for (Cell cell : {one, other}) {
      for (; !keep[cell]; cell = came_from[cell]) links.push_back(cell);
    }
  }
  return links;
}

Grid make_grid(std::string_view tiling, GridSize size, const Silhouette* shape) {
  if (shape == nullptr && tiling == "square") return SquareGrid(size);
  PolygonGrid whole = tiling_named(tiling).lay(size);
  if (shape == nullptr) return whole;
  std::vector<bool> keep = covered_cells(whole, coverage(whole, *shape));
  if (std::find(keep.begin(), keep.end(), true) == keep.end()) {
    throw Failure({}, "the shape is too thin to hold a single cell of this size");
  }
  for (const Cell cell : links_between_parts(whole, keep)) keep[cell] = true;
  return whole.part(keep);
}

double blur_of(std::string_view tiling, GridSize size, const Silhouette& shape) {
  constexpr double kFewestCells = 16;
  const std::vector<double> covered = coverage(tiling_named(tiling).lay(size), shape);
  double blur = 0;
  for (const double share : covered) blur += std::min(share, 1 - share);
  const double area = std::accumulate(covered.begin(), covered.end(), 0.0);
  return area >= kFewestCells ? blur / area : 1;
}

}  // namespace puzzlebook
