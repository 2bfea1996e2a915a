#include <algorithm>
#include <vector>

#include "core/random.hpp"
#include "core/union_find.hpp"
#include "grid/mesh.hpp"
#include "grid/walk.hpp"

namespace puzzlebook {
namespace {

using Polygon = std::vector<Point>;

// Keeps the part of `polygon` that is nearer to `site` than to `rival`.
void clip(Polygon& polygon, Polygon& spare, Point site, Point rival) {
  const Point normal = rival - site;
  const double limit = dot(between(site, rival), normal);
  if (std::all_of(polygon.begin(), polygon.end(),
                  [&](Point p) { return dot(p, normal) <= limit; })) {
    return;
  }
  spare.clear();
  Point from = polygon.back();
  for (const Point to : polygon) {
    const double from_over = dot(from, normal) - limit;
    const double to_over = dot(to, normal) - limit;
    if ((from_over > 0) != (to_over > 0)) {
      spare.push_back(between(from, to, from_over / (from_over - to_over)));
    }
    if (to_over <= 0) spare.push_back(to);
    from = to;
  }
  polygon.swap(spare);
}

Point centroid(const Polygon& polygon) {
  Point moment;
  double area = 0;
  for (std::size_t i = 1; i + 1 < polygon.size(); ++i) {
    const double part = cross(polygon[i] - polygon[0], polygon[i + 1] - polygon[0]);
    moment = moment + (polygon[0] + polygon[i] + polygon[i + 1]) * part;
    area += part;
  }
  return moment * (1 / (3 * area));
}

// Calls `visit(index, polygon)` for the Voronoi cell of each site. Site i stays near square i of
// the lattice, so only those two squares away or less can be its neighbours.
template <class Visit>
void for_each_voronoi_cell(GridSize size, const std::vector<Point>& sites, Visit visit) {
  const double width = size.columns;
  const double height = size.rows;
  Polygon polygon;
  Polygon spare;
  for (int index = 0; index < size.area(); ++index) {
    polygon = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    for (const int dy : {0, -1, 1, -2, 2}) {
      for (const int dx : {0, -1, 1, -2, 2}) {
        const int x = index % size.columns + dx;
        const int y = index / size.columns + dy;
        if ((dx == 0 && dy == 0) || x < 0 || y < 0 || x >= size.columns || y >= size.rows) continue;
        clip(polygon, spare, sites[index], sites[y * size.columns + x]);
      }
    }
    visit(index, polygon);
  }
}

}  // namespace

PolygonGrid lay_organic(GridSize size) {
  constexpr double kShortestDoor = 0.45;
  constexpr double kJitter = 0.95;
  const auto site_address = [&](int index) {
    return Address{index % size.columns + 1, index / size.columns + 1};
  };
  // A cell with too many sides, or walled in by short ones, is rare: its site is drawn again.
  std::vector<int> draws(size.area());
  for (;;) {
    std::vector<Point> sites;
    sites.reserve(size.area());
    for (int index = 0; index < size.area(); ++index) {
      Random random(mix(mix(size.columns, index), draws[index]));
      const auto [column, row] = site_address(index);
      sites.push_back({column - 0.5 + (random.fraction() - 0.5) * kJitter,
                       row - 0.5 + (random.fraction() - 0.5) * kJitter});
    }
    for (int round = 0; round < 2; ++round) {
      std::vector<Point> relaxed(sites.size());
      for_each_voronoi_cell(size, sites, [&](int index, const Polygon& polygon) {
        relaxed[index] = centroid(polygon);
      });
      sites.swap(relaxed);
    }
    Mesh mesh;
    bool sound = true;
    const auto reject = [&](int index) {
      sound = false;
      ++draws[index];
    };
    for_each_voronoi_cell(size, sites, [&](int index, const Polygon& polygon) {
      if (polygon.size() > PolygonGrid::kMostSides) return reject(index);
      mesh.add(polygon, site_address(index), centroid(polygon));
    });
    if (!sound) continue;
    PolygonGrid grid = std::move(mesh).finish({.gap = kShortestDoor, .tube_width = 0.5});
    UnionFind joined(grid.cells());
    for_each_door(grid,
                  [&](Door door) { joined.join(door.cell, grid.across(door.cell, door.side)); });
    for (Cell cell = 0; cell < grid.cells(); ++cell) {
      if (joined.size_of(cell) * 2 <= grid.cells()) reject(cell);
    }
    if (sound) return grid;
  }
}

}  // namespace puzzlebook
