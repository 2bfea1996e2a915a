#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "book/orders.hpp"
#include "book/spell.hpp"
#include "core/crew.hpp"

namespace puzzlebook {

/// An order whose size and shapes are settled: all but its seed.
struct Pattern {
  MazeSpec spec;
  std::shared_ptr<const Grid> grid;
};

struct Puzzle {
  MazeSpec spec;  // with the seed that made it
  std::shared_ptr<const Maze> maze;
  std::uint64_t fingerprint = 0;
  MazeTimes times;
  std::vector<Token> tokens;
};

/// Keeps the mazes of one build for the next.
class MazeCache {
 public:
  Puzzle get(const MazeSpec& spec, const std::shared_ptr<const Grid>& grid);
  /// Forgets the mazes that were not asked for since the last sweep. Returns how many were made
  /// since then.
  std::size_t sweep();

 private:
  std::mutex mutex_;
  std::map<std::uint64_t, Puzzle> old_;
  std::map<std::uint64_t, Puzzle> current_;
  std::size_t made_ = 0;
};

/// One puzzle for each order, no two with the same walls.
std::vector<Puzzle> make_puzzles(const Job& job, const std::vector<Order>& orders,
                                 const std::vector<Pattern>& patterns, const Crew& crew,
                                 MazeCache& cache);

}  // namespace puzzlebook
