// Take the walls in random order, and open each that parts two pieces of the maze.

#include "core/union_find.hpp"
#include "kinds/maze/generate/carver.hpp"

namespace puzzlebook {

Passages kruskal(const Grid& grid, std::uint64_t seed) {
  return carve_with(grid, seed, [](auto& maze) {
    // Dealing the walls into random piles and shuffling each pile is a fair shuffle, and a pile
    // fits the cache.
    constexpr int kSides = PolygonGrid::kMostSides;
    std::vector<std::vector<int>> piles(1 + maze.grid.cells() / (1 << 16));
    for_each_door(maze.grid, [&](Door door) {
      piles[maze.random.below(piles.size())].push_back(door.cell * kSides + door.side);
    });
    UnionFind pieces(maze.grid.cells());
    for (std::vector<int>& pile : piles) {
      maze.random.shuffle(pile);
      for (std::size_t i = 0; i < pile.size(); ++i) {
        const int soon = pile[std::min(i + 16, pile.size() - 1)];
        pieces.prefetch(soon / kSides);
        pieces.prefetch(maze.grid.across(soon / kSides, soon % kSides));
        const Cell cell = pile[i] / kSides;
        const int side = pile[i] % kSides;
        if (pieces.join(cell, maze.grid.across(cell, side))) maze.carve(cell, side);
      }
    }
  });
}

}  // namespace puzzlebook
