#include "kinds/maze/grid/mesh.hpp"

#include <algorithm>
#include <numeric>

#include "kinds/maze/grid/walk.hpp"

namespace puzzlebook {
namespace {

std::uint64_t rounded(Point point) {
  // The odd offset keeps the tilings' exact coordinates away from a rounding boundary.
  const auto steps = [](double value) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(value * 512 + 1e9 + 0.3183));
  };
  return std::uint64_t{steps(point.x)} << 32 | steps(point.y);
}

}  // namespace

Mesh::Mesh(std::size_t cells) : table_(std::bit_ceil(5 * cells + 16), -1) {
  links_.reserve(cells);
  faces_.reserve(cells);
  vertices_.reserve(table_.size() / 2);
}

Vertex& Mesh::slot_for(Point point) {
  const std::uint64_t key = rounded(point);
  for (std::size_t probe = scramble(key);; ++probe) {
    Vertex& slot = table_[probe & (table_.size() - 1)];
    if (slot < 0 || rounded(vertices_[slot]) == key) return slot;
  }
}

Vertex Mesh::vertex_at(Point point) {
  if (vertices_.size() * 2 >= table_.size()) {
    table_.assign(table_.size() * 4, -1);
    for (std::size_t i = 0; i < vertices_.size(); ++i)
      slot_for(vertices_[i]) = static_cast<Vertex>(i);
  }
  Vertex& slot = slot_for(point);
  if (slot < 0) {
    slot = static_cast<Vertex>(vertices_.size());
    vertices_.push_back(point);
  }
  return slot;
}

void Mesh::add(std::span<const Point> corners, Address address, std::optional<Point> centre) {
  const std::size_t degree = corners.size();
  Point sum;
  double area = 0;
  for (std::size_t i = 0; i < degree; ++i) {
    sum = sum + corners[i];
    area += cross(corners[i], corners[i + 1 == degree ? 0 : i + 1]);
  }
  PolygonGrid::Face face{.centre = centre.value_or(sum * (1.0 / degree)), .address = address};
  for (std::size_t i = 0; i < degree; ++i) {
    face.corners.at(i) = vertex_at(corners[area > 0 ? i : degree - 1 - i]);
  }
  faces_.push_back(face);
  links_.push_back({.degree = static_cast<std::uint8_t>(degree)});
}

void Mesh::address_by_position(GridSize size) {
  Rect bounds{vertices_.front().x, vertices_.front().y, 0, 0};
  for (const Point vertex : vertices_) bounds = bounds.united(vertex);
  for (PolygonGrid::Face& face : faces_) {
    face.address = {1 + static_cast<int>((face.centre.x - bounds.x) / bounds.width * size.columns),
                    1 + static_cast<int>((face.centre.y - bounds.y) / bounds.height * size.rows)};
  }
}

PolygonGrid Mesh::finish(PolygonGrid::Traits traits) && {
  // Sides, listed by the vertex that they leave: a side's twin leaves the vertex that it reaches.
  std::vector<int> first(vertices_.size() + 1);
  const auto cells = static_cast<Cell>(faces_.size());
  for (Cell cell = 0; cell < cells; ++cell) {
    for (int side = 0; side < links_[cell].degree; ++side) ++first[faces_[cell].corners[side]];
  }
  std::partial_sum(first.begin(), first.end(), first.begin());
  std::vector<std::pair<Door, Vertex>> leaving(first.back());
  const auto reached = [&](Cell cell, int side) {
    return faces_[cell].corners[side + 1 == links_[cell].degree ? 0 : side + 1];
  };
  for (Cell cell = 0; cell < cells; ++cell) {
    for (int side = 0; side < links_[cell].degree; ++side) {
      leaving[--first[faces_[cell].corners[side]]] = {{cell, side}, reached(cell, side)};
    }
  }

  for (Cell cell = 0; cell < cells; ++cell) {
    PolygonGrid::Links& links = links_[cell];
    for (int side = 0; side < links.degree; ++side) {
      const Vertex from = faces_[cell].corners[side];
      const Vertex to = reached(cell, side);
      const auto last = leaving.begin() + first[to + 1];
      const auto twin = std::find_if(leaving.begin() + first[to], last,
                                     [&](const auto& other) { return other.second == from; });
      if (twin == last) {
        links.across[side] = cell;
        links.outline |= only(side);
        continue;
      }
      links.across[side] = twin->first.cell;
      links.back[side] = twin->first.side;
      links.shared |= only(side);
      if (norm(vertices_[to] - vertices_[from]) > traits.gap - 1e-6) links.sides |= only(side);
    }
  }
  return {std::move(links_), std::move(faces_), std::move(vertices_), traits};
}

}  // namespace puzzlebook
