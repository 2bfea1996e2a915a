#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlebook/core/diagnostic.hpp"
#include "puzzlebook/core/levels.hpp"
#include "puzzlebook/grid/tiling.hpp"

namespace puzzlebook {

/// For each cell, the sides that are open to a neighbour.
using Passages = std::vector<Sides>;

/// Where the user wants a start or a finish.
struct Place {
  enum Kind {
    kAuto,
    kTop,
    kBottom,
    kLeft,
    kRight,
    kTopLeft,
    kTopRight,
    kBottomLeft,
    kBottomRight,
    kCenter,
    kFarthest,
    kAddress
  };
  Kind kind = kAuto;
  Address address;
  friend bool operator==(Place, Place) = default;
};

/// Whether `auto` ends stand left and right, rather than above and below, on a maze of this size.
constexpr bool ends_at_sides(Size size) { return size.width > size.height * 1.25; }

struct End {
  Cell cell = kNoCell;
  /// The side that is open in the outer wall, if the cell lies on it.
  std::optional<int> opening;
  /// The edge of the page that the opening looks toward, as a unit vector along an axis.
  Point facing;
};

/// Everything that decides a maze.
struct MazeSpec {
  GridSize size{20, 20};
  std::string algorithm = "stalkself";
  std::string grid = "square";
  std::uint64_t seed = 1;
  Located<Place> start;
  Located<Place> finish;
  std::shared_ptr<const Silhouette> shape;
  std::shared_ptr<const Silhouette> reveal;  // what the solution draws
  double loops = 0;                          // the share of dead ends opened
  double weave = 0;                          // the share of possible bridges built
  std::optional<double> level;               // kEasiest to kHardest
  int shortest_solution = 0;                 // in cells
  bool one_way = false;                      // no loop leads round any part of the solution
};

struct Maze {
  std::shared_ptr<const Grid> grid;
  Passages passages;
  End start;
  End finish;
  /// A shortest path, from the start's cell to the finish's.
  std::vector<Cell> solution;
};

struct MazeTimes {
  double generate_seconds = 0;
  double solve_seconds = 0;
};

/// Throws Failure if the spec asks for what cannot be. `grid` may be make_grid()'s result for this
/// spec, which mazes can share.
Maze make_maze(const MazeSpec& spec, std::shared_ptr<const Grid> grid = nullptr,
               MazeTimes* times = nullptr);

/// Throws Failure if the spec asks for bridges on a grid that cannot have them.
void check_weave(const MazeSpec& spec);

/// Whether a solution fills the spec's `reveal` at the first tries, on its grid and at its size. It
/// is then all but sure to for every seed.
bool hides_readily(const MazeSpec& spec);

/// A seed that has its maze's walls swapped about a little. It is for sizes at which an algorithm
/// makes few different mazes; `thorough` also gives up the search for a level.
std::uint64_t varied_seed(std::uint64_t seed, bool thorough);

/// A shortest path by Lee's wave, with both ends. Empty if there is none.
std::vector<Cell> solve(const Grid& grid, const Passages& passages, Cell from, Cell to);

/// The wave's number for each cell that it reaches until it finds the finish; -1 for the others.
std::vector<int> wave_numbers(const Maze& maze);

/// The cells that a person with a pencil is expected to travel. See docs/difficulty.md.
double effort(const Maze& maze);
/// The effort that stands for `level` in a maze of that many cells.
double target_effort(double level, int cells);

/// Depends on the inner walls alone, and is the same for a maze mirrored or turned.
std::uint64_t fingerprint(const Maze& maze);

struct Census {
  int cells = 0;
  int passages = 0;
  int dead_ends = 0;
};
Census take_census(const Maze& maze);

struct Algorithm {
  std::string_view name;
  std::string_view description;
  bool needs_rows;  // runs only on a whole square grid
  Passages (*generate)(const Grid& grid, std::uint64_t seed);
};

std::span<const Algorithm> algorithms();
/// Throws Failure if there is none of that name, or if it cannot run on such a grid.
const Algorithm& algorithm_for(std::string_view name, bool has_rows);

}  // namespace puzzlebook
