#pragma once

#include <initializer_list>
#include <span>
#include <vector>

#include "puzzlebook/grid/grid.hpp"

namespace puzzlebook {

/// Turns a list of polygons into a grid: corners that coincide become one vertex, and polygons
/// that share two of them become neighbours.
class Mesh {
 public:
  /// With room for about that many cells.
  explicit Mesh(std::size_t cells);

  /// Corners may run either way round. The centre is their mean unless one is given.
  void add(std::span<const Point> corners, Address address, std::optional<Point> centre = {});
  void add(std::initializer_list<Point> corners, Address address) {
    add(std::span(corners.begin(), corners.size()), address);
  }
  /// For tilings without rows: addresses come from where each centre lies among `size`.
  void address_by_position(GridSize size);

  /// No passage may cross a side shorter than `traits.gap`.
  PolygonGrid finish(PolygonGrid::Traits traits) &&;

 private:
  Vertex vertex_at(Point point);
  Vertex& slot_for(Point point);

  std::vector<PolygonGrid::Links> links_;
  std::vector<PolygonGrid::Face> faces_;
  std::vector<Point> vertices_;
  std::vector<Vertex> table_;  // open addressing, keyed by the rounded position
};

/// Relaxed Voronoi cells in a rectangle, the same for the same size.
PolygonGrid lay_organic(GridSize size);

}  // namespace puzzlebook
