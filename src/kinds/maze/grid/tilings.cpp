#include <fmt/format.h>

#include <array>
#include <numbers>

#include "core/words.hpp"
#include "kinds/maze/grid/mesh.hpp"
#include "puzzlebook/core/diagnostic.hpp"
#include "puzzlebook/grid/tiling.hpp"

namespace puzzlebook {
namespace {

using std::numbers::sqrt2;
using std::numbers::sqrt3;

// Calls `add(x, y, address)` for each place of a lattice, row by row.
template <class Add>
void for_lattice(GridSize size, Add add) {
  for (int y = 0; y < size.rows; ++y) {
    for (int x = 0; x < size.columns; ++x) add(x, y, Address{x + 1, y + 1});
  }
}

// Where a repeating unit holds several cells, so many units give about `size` cells.
GridSize units_for(GridSize size, double cells_across_unit) {
  const auto units = [&](int cells) {
    return std::max(1, static_cast<int>(std::lround(cells / cells_across_unit)));
  };
  return {units(size.columns), units(size.rows)};
}

Point at(double x, double y) { return {x, y}; }

PolygonGrid lay_square(GridSize size) {
  Mesh mesh(size.area());
  for_lattice(size, [&](int x, int y, Address address) {
    mesh.add({at(x + 1, y), at(x + 1, y + 1), at(x, y + 1), at(x, y)}, address);
  });
  return std::move(mesh).finish({});
}

// A hexagon standing on a corner, one unit wide.
std::array<Point, 6> hexagon(int x, int y) {
  const Point centre{x + 0.5 * (y % 2), y * sqrt3 / 2};
  constexpr double kSide = 1 / sqrt3;
  return {centre + at(0, -kSide), centre + at(0.5, -kSide / 2), centre + at(0.5, kSide / 2),
          centre + at(0, kSide),  centre + at(-0.5, kSide / 2), centre + at(-0.5, -kSide / 2)};
}

PolygonGrid lay_hex(GridSize size) {
  Mesh mesh(size.area());
  for_lattice(size, [&](int x, int y, Address address) { mesh.add(hexagon(x, y), address); });
  return std::move(mesh).finish({.gap = 1 / sqrt3, .tube_width = 0.62, .turns = 6});
}

PolygonGrid lay_triangle(GridSize size) {
  Mesh mesh(size.area());
  // One column of triangles would fall apart into pairs.
  if (size.rows > 2) size.columns = std::max(size.columns, 2);
  for_lattice(size, [&](int x, int y, Address address) {
    const int down = (x + y) % 2;
    const double base = (y + 1 - down) * sqrt3 / 2;
    mesh.add({at(x / 2.0, base), at(x / 2.0 + 1, base), at(x / 2.0 + 0.5, (y + down) * sqrt3 / 2)},
             address);
  });
  return std::move(mesh).finish({.gap = 1 / sqrt3, .tube_width = 0.5, .turns = 6});
}

PolygonGrid lay_polar(GridSize size) {
  // A ring's cells double once they would be about half as wide again as they are deep.
  constexpr double kRoom = 1.25;
  constexpr int kFirstRing = 8;
  const auto point = [](double radius, double turns) { return on_circle(turns - 0.25) * radius; };
  Mesh mesh(estimate_cells("polar", size));
  std::vector<Point> corners;
  corners.reserve(kFirstRing);
  for (int i = 0; i < kFirstRing; ++i) corners.push_back(point(kRoom, 1.0 * i / kFirstRing));
  mesh.add(corners, {1, 1}, Point{});
  int cells = kFirstRing;
  for (int ring = 2; ring <= size.rows; ++ring) {
    const double inner = kRoom + ring - 2;
    const bool splits = ring < size.rows && 2 * std::numbers::pi * (inner + 1) / cells > 1.6;
    for (int i = 0; i < cells; ++i) {
      const double from = 1.0 * i / cells;
      const double middle = (i + 0.5) / cells;
      const double to = 1.0 * (i + 1) / cells;
      corners = {point(inner, to), point(inner, from), point(inner + 1, from)};
      if (splits) corners.push_back(point(inner + 1, middle));
      corners.push_back(point(inner + 1, to));
      mesh.add(corners, {i + 1, ring}, point(inner + 0.5, middle));
    }
    if (splits) cells *= 2;
  }
  return std::move(mesh).finish(
      {.gap = 0.79, .tube_width = 0.66, .turns = kFirstRing, .curved = true});
}

PolygonGrid lay_octagon(GridSize size) {
  constexpr double kCut = 1 / (2 + sqrt2);
  Mesh mesh(2 * size.area());
  for_lattice(size, [&](int x, int y, Address address) {
    mesh.add({at(x + kCut, y), at(x + 1 - kCut, y), at(x + 1, y + kCut), at(x + 1, y + 1 - kCut),
              at(x + 1 - kCut, y + 1), at(x + kCut, y + 1), at(x, y + 1 - kCut), at(x, y + kCut)},
             address);
    if (x > 0 && y > 0) {
      mesh.add({at(x, y - kCut), at(x + kCut, y), at(x, y + kCut), at(x - kCut, y)}, address);
    }
  });
  return std::move(mesh).finish({.gap = kCut * sqrt2, .tube_width = 0.38});
}

PolygonGrid lay_brick(GridSize size) {
  Mesh mesh(size.area());
  for_lattice(size, [&](int x, int y, Address address) {
    const int left = 2 * x + y % 2;
    mesh.add({at(left, y), at(left + 1, y), at(left + 2, y), at(left + 2, y + 1),
              at(left + 1, y + 1), at(left, y + 1)},
             address);
  });
  return std::move(mesh).finish({.gap = 1, .tube_width = 0.74});
}

PolygonGrid lay_cairo(GridSize size) {
  // Each square of a chequerboard holds a bar, flat or upright, with a pentagon on either side.
  // This half-length makes all five sides of a pentagon equal.
  const double bar = (std::sqrt(7.0) - 1) / 6;
  Mesh mesh(size.area());
  for_lattice(units_for(size, sqrt2), [&](int x, int y, Address /*address*/) {
    const Point along = (x + y) % 2 == 0 ? at(1, 0) : at(0, 1);
    for (const double way : {-1.0, 1.0}) {
      const Point centre = at(x, y);
      const Point out = perpendicular(along) * way;
      mesh.add({centre - along * bar, centre + along * bar, centre + (along + out) * 0.5,
                centre + out * (1 - bar), centre + (out - along) * 0.5},
               {});
    }
  });
  mesh.address_by_position(size);
  return std::move(mesh).finish({.gap = 2 * bar, .tube_width = 0.46, .address_slack = 2});
}

PolygonGrid lay_rhombille(GridSize size) {
  Mesh mesh(size.area());
  for_lattice(units_for(size, sqrt3), [&](int x, int y, Address /*address*/) {
    const std::array<Point, 6> rim = hexagon(x, y);
    for (const int first : {5, 1, 3}) {
      mesh.add({between(rim[0], rim[3]), rim[first], rim[(first + 1) % 6], rim[(first + 2) % 6]},
               {});
    }
  });
  mesh.address_by_position(size);
  return std::move(mesh).finish({.gap = 0.5, .tube_width = 0.36, .turns = 6, .address_slack = 2});
}

PolygonGrid lay_snub_square(GridSize size) {
  // Squares tilted left and right by turns touch at their corners. Each gap between four of them
  // is a rhombus of two triangles.
  const Point tilt = on_circle(1.0 / 24);
  const auto corner = [&](int x, int y, Point toward) {
    const double lean = (x + y) % 2 == 0 ? tilt.y : -tilt.y;
    return (at(x, y) * (2 * tilt.x) + turned(toward, {tilt.x, lean})) * (1 / sqrt2);
  };
  Mesh mesh(size.area());
  for_lattice(units_for(size, sqrt3), [&](int x, int y, Address /*address*/) {
    const Point left = corner(x, y, {-1, 0});
    const Point top = corner(x, y, {0, -1});
    const auto add_triangles = [&] {
      const Point far_left = corner(x - 1, y - 1, {0, 1});
      const Point far_top = corner(x - 1, y - 1, {1, 0});
      if (norm(left - far_top) < norm(top - far_left)) {
        mesh.add({left, far_top, top}, {});
        mesh.add({left, far_top, far_left}, {});
      } else {
        mesh.add({top, far_left, left}, {});
        mesh.add({top, far_left, far_top}, {});
      }
    };
    if (x > 0 && y > 0) add_triangles();
    mesh.add({left, top, corner(x, y, {1, 0}), corner(x, y, {0, 1})}, {});
  });
  mesh.address_by_position(size);
  return std::move(mesh).finish({.gap = 1 / sqrt3, .tube_width = 0.5, .address_slack = 2});
}

// A lone row of snub squares touches only at corners, so the smallest has two rows of them.
PolygonGrid lay_whole_snub_square(GridSize size) {
  return lay_snub_square({std::max(size.columns, 3), std::max(size.rows, 3)});
}

constexpr std::array kTilings{
    Tiling{"square", "The classic: square cells in rows", {1, 1}, lay_square},
    Tiling{"hex", "A honeycomb: six ways out of each cell", {1, sqrt3 / 2}, lay_hex},
    Tiling{"triangle", "Zigzag corridors with sharp turns", {0.5, sqrt3 / 2}, lay_triangle},
    Tiling{"polar", "Rings around a room in the middle", {2, 2}, lay_polar, true},
    Tiling{"octagon", "Octagons with small squares between them", {1, 1}, lay_octagon},
    Tiling{"brick", "A brick wall: long cells in shifted rows", {2, 1}, lay_brick},
    Tiling{"cairo", "Pentagons in a basket weave", {1 / sqrt2, 1 / sqrt2}, lay_cairo},
    Tiling{"rhombille", "Diamonds that look like stacked cubes", {1 / sqrt3, 0.5}, lay_rhombille},
    Tiling{"snub-square", "Tilted squares among triangles", {0.789, 0.789}, lay_whole_snub_square},
    Tiling{"organic", "Irregular cells, like pebbles or a giraffe's coat", {1, 1}, lay_organic},
};

}  // namespace

std::span<const Tiling> tilings() { return kTilings; }

const Tiling& tiling_named(std::string_view name) {
  for (const Tiling& tiling : kTilings) {
    if (tiling.name == name) return tiling;
  }
  throw Failure({}, fmt::format("unknown grid {}", in_quotes(name)));
}

std::int64_t estimate_cells(std::string_view tiling, GridSize size) {
  if (tiling_named(tiling).round) return std::int64_t{size.rows} * size.rows * 3;
  return tiling == "octagon" ? size.area() * 2 : size.area();
}

}  // namespace puzzlebook
