#include <algorithm>
#include <numeric>
#include <vector>

#include "core/random.hpp"
#include "core/union_find.hpp"
#include "kinds/maze/grid/mesh.hpp"
#include "kinds/maze/grid/walk.hpp"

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

// Site i stays near square i of the lattice, so only those two squares away or less can be its
// neighbours.
class Voronoi {
 public:
  explicit Voronoi(GridSize size)
      : size_(size), random_(mix(size.columns, size.rows)), sites_(size.area()) {
    for (int i = 0; i < count(); ++i) draw(i, 0.95);
  }

  int count() const { return static_cast<int>(sites_.size()); }
  Address address(int site) const { return {site % size_.columns + 1, site / size_.columns + 1}; }

  // The nearest come first.
  template <class Visit>
  void for_each_near(int site, Visit visit) const {
    const auto [column, row] = address(site);
    for (const int dy : {0, -1, 1, -2, 2}) {
      if (row + dy < 1 || row + dy > size_.rows) continue;
      for (const int dx : {0, -1, 1, -2, 2}) {
        if (column + dx >= 1 && column + dx <= size_.columns) visit(site + dy * size_.columns + dx);
      }
    }
  }

  // Good until the next call.
  const Polygon& cell(int site) {
    const double width = size_.columns;
    const double height = size_.rows;
    polygon_ = {{0, 0}, {width, 0}, {width, height}, {0, height}};
    for_each_near(site, [&](int rival) {
      if (rival != site) clip(polygon_, spare_, sites_[site], sites_[rival]);
    });
    return polygon_;
  }

  // One round of Lloyd's method.
  void relax() {
    std::vector<Point> relaxed(sites_.size());
    for (int i = 0; i < count(); ++i) relaxed[i] = centroid(cell(i));
    sites_.swap(relaxed);
  }

  // Puts this site or one beside it back near the middle of its square. Returns which.
  int redraw_near(int site) {
    const int column = std::clamp(address(site).column + random_.below(3) - 1, 1, size_.columns);
    const int row = std::clamp(address(site).row + random_.below(3) - 1, 1, size_.rows);
    const int chosen = (row - 1) * size_.columns + column - 1;
    draw(chosen, 0.6);
    return chosen;
  }

 private:
  void draw(int site, double range) {
    const auto [column, row] = address(site);
    sites_[site] = Point{column - 0.5, row - 0.5} +
                   Point{random_.fraction() - 0.5, random_.fraction() - 0.5} * range;
  }

  GridSize size_;
  Random random_;
  std::vector<Point> sites_;
  Polygon polygon_;
  Polygon spare_;
};

constexpr double kShortestDoor = 0.45;

bool is_sound(const Polygon& polygon) {
  int doors = 0;
  Point from = polygon.back();
  for (const Point to : polygon)
    doors += norm(to - std::exchange(from, to)) > kShortestDoor ? 1 : 0;
  return doors >= 2 && polygon.size() <= PolygonGrid::kMostSides;
}

// A cell with too many sides, or too few long ones, is rare, and is mended where it stands.
void mend_cells(Voronoi& voronoi) {
  std::vector<int> unchecked(voronoi.count());
  std::iota(unchecked.begin(), unchecked.end(), 0);
  while (!unchecked.empty()) {
    const int site = unchecked.back();
    unchecked.pop_back();
    if (is_sound(voronoi.cell(site))) continue;
    voronoi.for_each_near(voronoi.redraw_near(site), [&](int near) { unchecked.push_back(near); });
  }
}

}  // namespace

PolygonGrid lay_organic(GridSize size) {
  Voronoi voronoi(size);
  voronoi.relax();
  voronoi.relax();
  for (;;) {
    mend_cells(voronoi);
    Mesh mesh(size.area());
    for (int site = 0; site < voronoi.count(); ++site) {
      const Polygon& polygon = voronoi.cell(site);
      mesh.add(polygon, voronoi.address(site), centroid(polygon));
    }
    PolygonGrid grid = std::move(mesh).finish({.gap = kShortestDoor, .tube_width = 0.5});
    // Rarer still is a cell at the border whose only long sides lead outside.
    UnionFind joined(grid.cells());
    for_each_door(grid,
                  [&](Door door) { joined.join(door.cell, grid.across(door.cell, door.side)); });
    if (joined.size_of(0) == grid.cells()) return grid;
    for (Cell cell = 0; cell < grid.cells(); ++cell) {
      if (joined.size_of(cell) * 2 <= grid.cells()) voronoi.redraw_near(cell);
    }
  }
}

}  // namespace puzzlebook
