#pragma once

#include <array>
#include <vector>

#include "kinds/maze/difficulty/effort.hpp"
#include "kinds/maze/generate/carver.hpp"
#include "kinds/maze/generate/wave.hpp"

namespace puzzlebook {

/// A perfect maze hung from one cell, which can be changed a wall at a time and stay perfect.
/// A change costs as much as the way from it to the root, and can be taken back.
template <GridModel G>
class Tree {
 public:
  Tree(const G& grid, Passages& passages, Cell root)
      : grid_(grid), open_(passages.data()), nodes_(grid.cells()) {
    std::vector<Cell> order;
    const Wave wave(grid, passages, root, [&](Cell cell, int) {
      order.push_back(cell);
      return true;
    });
    // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 cannot compile views::reverse.
    for (auto cell = order.rbegin(); cell != order.rend(); ++cell) {
      nodes_[*cell].parent = *cell == root ? kNoCell : wave.before(*cell);
      recount(*cell);
    }
    keep();
  }

  /// The cells walked, one way, at and beyond `cell`.
  int depth(Cell cell) const { return nodes_[cell].depth; }
  /// A measure of the time spent so far that is the same on every machine.
  std::int64_t work() const { return work_; }

  /// From `cell` to the root.
  void trace(Cell cell, std::vector<Cell>& path) {
    path.clear();
    for (; cell != kNoCell; cell = nodes_[cell].parent) path.push_back(cell);
    work_ += static_cast<std::int64_t>(path.size());
  }

  /// Opens the wall at `door`, and closes a random passage on the loop that this makes. Returns
  /// false, with nothing changed, if there is no such wall or the passage must stay.
  bool swap_wall(Door door, Random& random) {
    ++work_;
    if (!has(grid_.sides(door.cell) & ~open_[door.cell], door.side)) return false;
    // An ancestor is larger than all below it, so the smaller end can always climb.
    std::array ends{door.cell, grid_.across(door.cell, door.side)};
    const std::array feet = ends;
    arms_[0].clear();
    arms_[1].clear();
    while (ends[0] != ends[1]) {
      const int lower = nodes_[ends[0]].size < nodes_[ends[1]].size ? 0 : 1;
      arms_[lower].push_back(ends[lower]);
      ends[lower] = nodes_[ends[lower]].parent;
    }
    std::size_t cut = random.below(arms_[0].size() + arms_[1].size());
    const int moving = cut < arms_[0].size() ? 0 : 1;
    if (moving == 1) cut -= arms_[0].size();
    const std::vector<Cell>& arm = arms_[moving];
    const Door shut{arm[cut], side_toward(grid_, arm[cut], nodes_[arm[cut]].parent)};
    if (has(grid_.crossings(shut.cell), shut.side)) return false;

    toggle(shut);
    toggle(door);
    toggled_ = {shut, door};
    turn_over(std::span(arm).first(cut + 1), feet[1 - moving]);
    for (std::size_t i = cut + 1; i < arm.size(); ++i) recount(arm[i]);
    for (const Cell cell : arms_[1 - moving]) recount(cell);
    const int before = nodes_[ends[0]].depth;
    recount(ends[0]);
    change_ = {ends[0], nodes_[ends[0]].depth - before};
    return true;
  }

  /// The top of the last swap's loop, and how much depth was gained below it.
  struct Change {
    Cell top = kNoCell;
    int gain = 0;
  };
  Change change() const { return change_; }
  /// Tells the cells above the loop of that gain. It is left until a swap looks worth keeping.
  void carry_up() {
    add_above(change_.top, change_.gain);
    carried_ = true;
  }

  void move_root(Cell root) {
    trace(root, arms_[0]);
    turn_over(arms_[0], kNoCell);
  }

  void keep() {
    journal_.clear();
    toggled_.clear();
    change_ = {};
    carried_ = false;
  }
  /// Takes back the one change since keep().
  void undo() {
    if (carried_) add_above(change_.top, -change_.gain);
    for (auto old = journal_.rbegin(); old != journal_.rend(); ++old)
      nodes_[old->first] = old->second;
    for (const Door door : toggled_) toggle(door);
    keep();
  }

 private:
  struct Node {
    Cell parent = kNoCell;
    int size = 0;
    int depth = 0;
  };

  void toggle(Door door) {
    open_[door.cell] ^= only(door.side);
    open_[grid_.across(door.cell, door.side)] ^= only(grid_.back(door.cell, door.side));
  }

  // `chain` climbs toward the root. Afterwards it hangs the other way up, from `hook`.
  void turn_over(std::span<const Cell> chain, Cell hook) {
    for (std::size_t i = chain.size(); i-- > 0;) {
      journal_.emplace_back(chain[i], nodes_[chain[i]]);
      nodes_[chain[i]].parent = i == 0 ? hook : chain[i - 1];
      recount(chain[i]);
    }
  }

  void recount(Cell cell) {
    Node node{nodes_[cell].parent, 1, 0};
    for (const int side : each(open_[cell])) {
      const Cell child = grid_.across(cell, side);
      const int counts = child != node.parent ? 1 : 0;
      node.size += counts * nodes_[child].size;
      node.depth += counts * nodes_[child].depth;
    }
    node.depth += node.size > kGlance ? 1 : 0;
    journal_.emplace_back(cell, std::exchange(nodes_[cell], node));
    work_ += 3;
  }

  void add_above(Cell cell, int depth) {
    if (depth == 0) return;
    for (cell = nodes_[cell].parent; cell != kNoCell; cell = nodes_[cell].parent, ++work_) {
      nodes_[cell].depth += depth;
    }
  }

  const G& grid_;
  Sides* open_;
  std::vector<Node> nodes_;
  std::array<std::vector<Cell>, 2> arms_;
  std::vector<std::pair<Cell, Node>> journal_;
  std::vector<Door> toggled_;
  Change change_;
  bool carried_ = false;
  std::int64_t work_ = 0;
};

}  // namespace puzzlebook
