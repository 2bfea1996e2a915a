#include <limits>

#include "kinds/maze/grid/walk.hpp"
#include "puzzlebook/grid/grid.hpp"

namespace puzzlebook {

PolygonGrid::PolygonGrid(std::vector<Links> links, std::vector<Face> faces,
                         std::vector<Point> vertices, Traits traits)
    : links_(std::move(links)),
      faces_(std::move(faces)),
      vertices_(std::move(vertices)),
      traits_(traits),
      bounds_{faces_.front().centre.x, faces_.front().centre.y, 0, 0} {
  for (Cell cell = 0; cell < cells(); ++cell) {
    for (const int side : each(outline(cell))) {
      const Point from = position(corner(cell, side));
      const Point to = position(far_corner(*this, {cell, side}));
      bounds_ = bounds_.united(from);
      if (!curved() || !on_one_circle(from, to)) continue;
      // An arc bulges past its ends where it crosses an axis.
      for (const Point axis : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
        if (cross(from, axis) * cross(axis, to) > 0 && dot(from, axis) > 0) {
          bounds_ = bounds_.united(axis * norm(from));
        }
      }
    }
  }
}

Cell PolygonGrid::find(Address address) const {
  Cell nearest = kNoCell;
  int least = traits_.address_slack + 1;
  for (Cell cell = 0; cell < cells(); ++cell) {
    const Address here = faces_[cell].address;
    const int off = std::abs(here.column - address.column) + std::abs(here.row - address.row);
    if (off < least) {
      least = off;
      nearest = cell;
    }
  }
  return nearest;
}

PolygonGrid PolygonGrid::part(const std::vector<bool>& keep) const {
  // What is cut away is either open to the outside or a hole.
  std::vector<bool> outside(cells());
  std::vector<Cell> pending;
  const auto flood = [&](Cell cell) {
    if (keep[cell] || outside[cell]) return;
    outside[cell] = true;
    pending.push_back(cell);
  };
  for (Cell cell = 0; cell < cells(); ++cell) {
    if (outline(cell) != 0) flood(cell);
  }
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    for (const int side : each(sides(cell))) flood(across(cell, side));
  }

  std::vector<Cell> renumbered(cells(), kNoCell);
  std::vector<Face> faces;
  for (Cell cell = 0; cell < cells(); ++cell) {
    if (!keep[cell]) continue;
    renumbered[cell] = static_cast<Cell>(faces.size());
    faces.push_back(faces_[cell]);
  }
  std::vector<Links> links;
  links.reserve(faces.size());
  for (Cell cell = 0; cell < cells(); ++cell) {
    if (!keep[cell]) continue;
    Links& kept = links.emplace_back(links_[cell]);
    for (int side = 0; side < kept.degree; ++side) {
      const Cell beyond = kept.across[side];
      kept.across[side] = renumbered[keep[beyond] ? beyond : cell];
      if (keep[beyond]) continue;
      kept.sides &= ~only(side);
      kept.shared &= ~only(side);
      if (outside[beyond]) kept.outline |= only(side);
    }
  }
  return {std::move(links), std::move(faces), vertices_, traits_};
}

void PolygonGrid::tunnel_under(Cell cell, int side) {
  Links& bridge = links_[cell];
  for (const int way : each(bridge.sides)) {
    links_[bridge.across[way]].crossings |= only(bridge.back[way]);
  }
  for (const int mouth : {side, side ^ 2}) {
    Links& neighbour = links_[bridge.across[mouth]];
    neighbour.across[bridge.back[mouth]] = bridge.across[mouth ^ 2];
    neighbour.back[bridge.back[mouth]] = bridge.back[mouth ^ 2];
    bridge.sides &= ~only(mouth);
  }
  bridge.crossings = bridge.sides;
  bridge.bridge = true;
}

}  // namespace puzzlebook
