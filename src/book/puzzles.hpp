#pragma once

#include <memory>
#include <vector>

#include "book/orders.hpp"
#include "core/cache.hpp"
#include "core/workers.hpp"
#include "kinds/maze/spell.hpp"

namespace puzzlebook {

/// An order whose size and shapes are settled: all but its seed.
struct SizedMaze {
  MazeSpec spec;
  std::shared_ptr<const Grid> grid;
  double scale = 0;  // points to one of the grid's units, at least, in a book
};

struct Puzzle {
  MazeSpec spec;  // with the seed that made it
  std::shared_ptr<const Maze> maze;
  std::uint64_t fingerprint = 0;
  MazeTimes times;
  std::vector<Token> tokens;
};

using MazeCache = Cache<Puzzle>;

/// One puzzle for each order, no two with the same walls.
std::vector<Puzzle> make_puzzles(const Job& job, const std::vector<Order>& orders,
                                 const std::vector<SizedMaze>& patterns, const Workers& workers,
                                 MazeCache& cache);

}  // namespace puzzlebook
