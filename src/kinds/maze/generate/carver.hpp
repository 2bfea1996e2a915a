#pragma once

#include "core/random.hpp"
#include "kinds/maze/grid/walk.hpp"
#include "puzzlebook/maze/maze.hpp"

namespace puzzlebook {

/// Opens both faces of a side, and returns the cell beyond it.
template <GridModel G>
Cell open_door(const G& grid, Sides* passages, Door door) {
  const Cell next = grid.across(door.cell, door.side);
  const int back = grid.back(door.cell, door.side);
  passages[door.cell] |= only(door.side);
  passages[next] |= only(back);
  return next;
}

/// What every generator works with: a grid, its random draws, and the passages opened so far.
template <GridModel G>
class Carver {
 public:
  Carver(const G& model, std::uint64_t seed)
      : grid(model), random(seed), store_(model.cells() + 2 * model.overreach()) {
    open = store_.data() + model.overreach();
  }
  Carver(const Carver&) = delete;
  Carver& operator=(const Carver&) = delete;

  Cell carve(Cell cell, int side) { return open_door(grid, open, {cell, side}); }
  int any_of(Sides sides) { return random_side(grid, sides, random); }
  /// Any side that leads on. A draw that hits the outline is repeated, so that the usual step
  /// does not wait for the cell's sides to be worked out.
  int stagger(Cell cell) {
    for (;;) {
      const int side = random.below(grid.degree(cell));
      if (has(grid.sides(cell), side)) [[likely]]
        return side;
    }
  }
  /// The sides of `cell` whose neighbours no passage has reached.
  Sides untouched(Cell cell) const {
    return sides_where(grid, cell, [&](Cell next) { return open[next] == 0; });
  }
  Sides touched(Cell cell) const { return grid.sides(cell) & ~untouched(cell); }

  /// Walks at random into untouched cells until there is none, calling `arrive(cell)` in each.
  /// Returns the last.
  template <class Arrive>
  Cell wander(Cell cell, Arrive arrive) {
    for (Sides free = untouched(cell); free != 0; free = untouched(cell)) {
      cell = carve(cell, any_of(free));
      arrive(cell);
    }
    return cell;
  }

  Passages finish() {
    store_.erase(store_.begin(), store_.begin() + grid.overreach());
    store_.resize(grid.cells());
    return std::move(store_);
  }

  // A square grid is copied: a store through a byte pointer might alter a referenced one, so the
  // compiler would load its sizes again at every step.
  std::conditional_t<std::is_same_v<G, SquareGrid>, const G, const G&> grid;
  Random random;
  Sides* open = nullptr;

 private:
  Passages store_;
};

/// Runs `generator(carver)` on whichever model `grid` holds.
template <class Generator>
Passages carve_with(const Grid& grid, std::uint64_t seed, Generator generator) {
  // Flattened, so that the carver's fields can live in registers.
  return std::visit(
      [&](const auto& model) __attribute__((flatten)) {
        Carver carver(model, seed);
        generator(carver);
        return carver.finish();
      },
      grid);
}

Passages stalkself(const Grid& grid, std::uint64_t seed);
Passages division(const Grid& grid, std::uint64_t seed);
Passages backtracker(const Grid& grid, std::uint64_t seed);
Passages hunt_and_kill(const Grid& grid, std::uint64_t seed);
Passages growing_tree(const Grid& grid, std::uint64_t seed);
Passages prim(const Grid& grid, std::uint64_t seed);
Passages kruskal(const Grid& grid, std::uint64_t seed);
Passages wilson(const Grid& grid, std::uint64_t seed);
Passages aldous_broder(const Grid& grid, std::uint64_t seed);
Passages eller(const Grid& grid, std::uint64_t seed);
Passages sidewinder(const Grid& grid, std::uint64_t seed);
Passages binary_tree(const Grid& grid, std::uint64_t seed);

}  // namespace puzzlebook
