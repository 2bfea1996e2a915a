#pragma once

#include "core/cache.hpp"
#include "puzzle/kind.hpp"

namespace puzzlebook {

using Puzzles = std::vector<std::shared_ptr<const Puzzle>>;
using PuzzleCache = Cache<std::shared_ptr<const Puzzle>>;

/// One puzzle for each order, and no two the same.
Puzzles make_puzzles(const Job& job, const std::vector<Order>& orders, const Requests& requests,
                     const Workers& workers, PuzzleCache& cache);

}  // namespace puzzlebook
