#pragma once

// Long lines with points only at their turns: the cost of a PDF is in its points.

#include <array>
#include <vector>

#include "kinds/maze/grid/walk.hpp"
#include "scene/path.hpp"

namespace puzzlebook {

/// Lays down lines, dropping the points that lie on a straight run, and rounding corners.
class Pencil {
 public:
  /// Points are multiplied by `units` and rounded, since whole numbers are short. Corners are
  /// rounded by up to `radius`. If `curved`, two points equally far from (0, 0) join in an arc.
  Pencil(double units, double radius, bool curved)
      : units_(units), radius_(radius), curved_(curved) {}

  /// Goes on to `point`, or begins there. A `sharp` point is never rounded off.
  void to(Point point, bool sharp = false);
  void lift();
  Path finish();

 private:
  struct Stop {
    Point point;
    bool sharp = false;
    bool by_arc = false;
  };

  double units_;
  double radius_;
  bool curved_;
  std::vector<Stop> stops_;
  Path path_;
};

/// A graph whose edges are chained into trails that run straight through junctions.
template <int kMostEdges>
class Trails {
 public:
  explicit Trails(std::size_t nodes) : nodes_(nodes) {}

  void join(int a, int b) {
    nodes_[a].next[nodes_[a].left++] = b;
    nodes_[b].next[nodes_[b].left++] = a;
    ++nodes_[a].edges;
    ++nodes_[b].edges;
  }
  int edges_at(int node) const { return nodes_[node].edges; }

  /// Calls `visit(nodes)` for each trail. `position(node)` tells which ways are straight.
  template <class Position, class Visit>
  void trace(Position position, Visit visit) {
    // The edge of `at` that goes on from `from` in about the same direction.
    const auto straight_on = [&](int from, int at) {
      const Point here = position(at);
      const Point way = here - position(from);
      for (int i = 0; i < nodes_[at].left; ++i) {
        const Point onward = position(nodes_[at].next[i]) - here;
        const double along = dot(way, onward);
        if (along > 0 && along * along > 0.8 * dot(way, way) * dot(onward, onward))
          return nodes_[at].next[i];
      }
      return -1;
    };
    // An edge that can be taken without breaking a straight run.
    const auto loose_edge = [&](int at) {
      for (int i = 0; i < nodes_[at].left; ++i) {
        if (straight_on(nodes_[at].next[i], at) < 0) return nodes_[at].next[i];
      }
      return -1;
    };
    std::vector<int> trail;
    const auto follow = [&](int at, int next) {
      trail.assign(1, at);
      while (next >= 0) {
        remove(at, next);
        remove(next, at);
        const int from = std::exchange(at, next);
        trail.push_back(at);
        next = nodes_[at].left == 1 ? nodes_[at].next[0] : straight_on(from, at);
        if (next < 0) next = loose_edge(at);
      }
      visit(trail);
    };
    // Trails must end at the nodes with an odd number of edges; what is left after those is loops.
    for (const bool loops : {false, true}) {
      for (int node = 0; node < std::ssize(nodes_); ++node) {
        while (loops ? nodes_[node].left > 0 : nodes_[node].left % 2 != 0) {
          const int loose = nodes_[node].left > 1 ? loose_edge(node) : -1;
          follow(node, loose >= 0 ? loose : nodes_[node].next[0]);
        }
      }
    }
  }

 private:
  struct Node {
    std::array<int, kMostEdges> next;
    std::uint8_t left = 0;
    std::uint8_t edges = 0;
  };

  void remove(int node, int other) {
    Node& from = nodes_[node];
    int i = 0;
    while (from.next[i] != other) ++i;
    from.next[i] = from.next[--from.left];
  }

  std::vector<Node> nodes_;
};

/// Takes the pencil from the centre of a cell to the middle of a side, or the other way.
template <GridModel G>
void pass_between(const G& grid, Door door, bool leaving, Pencil& pencil) {
  const Point centre = grid.centre(door.cell);
  const Point middle = middle_of(grid, door);
  // On a round grid the way keeps to its ring until it is in line with the door.
  if (grid.curved() && centre != Point{} && !on_one_circle(centre, middle)) {
    pencil.to(unit(middle) * norm(centre));
  }
  pencil.to(leaving ? middle : centre);
}

}  // namespace puzzlebook
