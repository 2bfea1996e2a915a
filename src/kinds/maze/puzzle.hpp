#pragma once

#include "kinds/maze/order.hpp"
#include "kinds/maze/spell.hpp"
#include "puzzle/kind.hpp"

namespace puzzlebook {

/// An order whose size and shapes are settled: all but its seed.
struct SizedMaze {
  MazeSpec spec;
  std::shared_ptr<const Grid> grid;
  double scale = 0;  // points to one of the grid's units, at least, in a book
};

struct MazePuzzle final : Puzzle {
  MazeSpec spec;  // with the seed that made it
  std::shared_ptr<const Maze> maze;
  MazeTimes times;
  std::vector<Token> tokens;
  std::optional<std::uint64_t> recipe;  // a digest of all that it was made from

  /// Without tokens or a fingerprint.
  explicit MazePuzzle(MazeSpec from, std::shared_ptr<const Grid> grid = nullptr);

  double legibility(const Toolkit& tools, const Order& whole, const Slot& slot) const override;
  double plainness() const override;
  bool suits_a_sample() const override;
  std::unique_ptr<Figure> fit(const Toolkit& tools, const Order& order, const Slot& slot,
                              const Figure* twin) const override;
};

/// The order must outlive it.
std::unique_ptr<const Request> request_maze(const MazeOrder& order, SizedMaze sized);

}  // namespace puzzlebook
