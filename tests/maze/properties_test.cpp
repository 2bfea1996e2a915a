#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "kinds/maze/generate/rework.hpp"
#include "support/shapes.hpp"

namespace puzzlebook::testing {
namespace {

// Distances by repeated relaxation, which shares nothing with the wave.
template <GridModel G>
std::vector<int> distances(const G& grid, const Maze& maze, Cell from) {
  std::vector<int> distance(grid.cells(), grid.cells());
  distance[from] = 0;
  for (std::vector<Cell> changed{from}; !changed.empty();) {
    const Cell cell = changed.back();
    changed.pop_back();
    for (const int side : each(maze.passages[cell])) {
      const Cell next = grid.across(cell, side);
      if (distance[next] <= distance[cell] + 1) continue;
      distance[next] = distance[cell] + 1;
      changed.push_back(next);
    }
  }
  return distance;
}

template <GridModel G>
void expect_sound(const G& grid, const Maze& maze, bool perfect) {
  for (Cell cell = 0; cell < grid.cells(); ++cell) {
    ASSERT_EQ(maze.passages[cell] & ~grid.sides(cell), 0);
    ASSERT_EQ(grid.crossings(cell) & ~maze.passages[cell], 0);
    for (const int side : each(maze.passages[cell])) {
      ASSERT_TRUE(has(maze.passages[grid.across(cell, side)], grid.back(cell, side)));
    }
  }
  const std::vector<int> distance = distances(grid, maze, maze.start.cell);
  ASSERT_LT(*std::max_element(distance.begin(), distance.end()), grid.cells()) << "not connected";
  if (perfect) {
    ASSERT_EQ(take_census(maze).passages, grid.cells() - 1);
  }
  ASSERT_EQ(maze.solution.size(), distance[maze.finish.cell] + 1);
  ASSERT_EQ(maze.solution.front(), maze.start.cell);
  ASSERT_EQ(maze.solution.back(), maze.finish.cell);
  for (std::size_t i = 1; i < maze.solution.size(); ++i) {
    ASSERT_TRUE(has(maze.passages[maze.solution[i]],
                    side_toward(grid, maze.solution[i], maze.solution[i - 1])));
  }
  ASSERT_TRUE(grid.cells() > 1 ? maze.start.cell != maze.finish.cell
                               : maze.start.opening != maze.finish.opening);
  for (const End& end : {maze.start, maze.finish}) {
    ASSERT_EQ(end.opening.has_value(), grid.outline(end.cell) != 0);
    ASSERT_TRUE(!end.opening || has(grid.outline(end.cell), *end.opening));
  }
}

Maze checked(const MazeSpec& spec, const std::shared_ptr<const Grid>& grid = nullptr) {
  SCOPED_TRACE(fmt::format("{} {} {}x{} seed {}", spec.grid, spec.algorithm, spec.size.columns,
                           spec.size.rows, spec.seed));
  Maze maze = make_maze(spec, grid);
  std::visit([&](const auto& model) { expect_sound(model, maze, spec.loops == 0); }, *maze.grid);
  return maze;
}

TEST(Mazes, EveryGridAlgorithmAndShapeGivesAPerfectMaze) {
  const std::vector<std::pair<GridSize, std::shared_ptr<const Silhouette>>> cases{
      {{1, 1}, nullptr},   {{1, 9}, nullptr},  {{9, 1}, nullptr},    {{2, 2}, nullptr},
      {{3, 3}, nullptr},   {{3, 60}, nullptr}, {{60, 3}, nullptr},   {{13, 17}, nullptr},
      {{18, 18}, heart()}, {{18, 18}, ring()}, {{18, 18}, islands()}};
  for (const Tiling& tiling : tilings()) {
    for (const auto& [size, shape] : cases) {
      const auto grid = std::make_shared<const Grid>(make_grid(tiling.name, size, shape.get()));
      for (const Algorithm& algorithm : algorithms()) {
        MazeSpec spec{.size = size,
                      .algorithm = std::string(algorithm.name),
                      .grid = std::string(tiling.name),
                      .shape = shape};
        if (algorithm.needs_rows && (tiling.name != "square" || shape)) {
          EXPECT_THROW(make_maze(spec, grid), Failure);
          continue;
        }
        for (spec.seed = 0; spec.seed < 4; ++spec.seed) checked(spec, grid);
      }
    }
  }
}

TEST(Mazes, StalkselfAndDivisionArePerfectForManySeeds) {
  for (const char* algorithm : {"stalkself", "division", "backtracker"}) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
      for (const int side : {5, 15, 30})
        checked({.size = {side, side}, .algorithm = algorithm, .seed = seed});
    }
  }
}

TEST(Mazes, ACorridorOfAMillionCellsNeedsNoDeepStack) {
  for (const char* algorithm : {"stalkself", "division", "backtracker"}) {
    EXPECT_EQ(take_census(make_maze({.size = {10, 100'000}, .algorithm = algorithm})).passages,
              999'999);
  }
}

TEST(Mazes, DeadEndSharesMatchThePublishedFigures) {
  // Walter Pullen's, in per cent of the cells.
  const std::map<std::string, double> published{
      {"backtracker", 10},   {"hunt-and-kill", 11}, {"binary-tree", 25},
      {"sidewinder", 27},    {"eller", 28},         {"wilson", 29},
      {"aldous-broder", 29}, {"kruskal", 30},       {"prim", 36}};
  for (const auto& [algorithm, share] : published) {
    double dead_ends = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed)
      dead_ends += take_census(make_maze({{100, 100}, algorithm, "square", seed})).dead_ends;
    EXPECT_NEAR(dead_ends / 1000, share, 2) << algorithm;
  }
}

TEST(Mazes, WilsonAndAldousBroderDrawAll192MazesEquallyOften) {
  const auto chi_square = [](const char* algorithm) {
    constexpr double kEach = 100;
    std::map<Passages, int> seen;
    for (int seed = 0; seed < 192 * kEach; ++seed)
      ++seen[algorithm_for(algorithm, true).generate(SquareGrid({3, 3}), seed)];
    double sum = static_cast<double>(192 - seen.size()) * kEach;
    for (const auto& [walls, count] : seen) sum += (count - kEach) * (count - kEach) / kEach;
    return sum;
  };
  // With 191 degrees of freedom, a fair draw exceeds this once in a thousand.
  constexpr double kCritical = 257.1;
  EXPECT_LT(chi_square("wilson"), kCritical);
  EXPECT_LT(chi_square("aldous-broder"), kCritical);
  EXPECT_GT(chi_square("prim"), kCritical);
}

TEST(Mazes, EveryPairOfPlacesWorksOnEveryGrid) {
  for (const Tiling& tiling : tilings()) {
    for (const auto& shape : {std::shared_ptr<const Silhouette>(), heart()}) {
      const auto grid = std::make_shared<const Grid>(make_grid(tiling.name, {10, 10}, shape.get()));
      for (int start = 0; start <= Place::kFarthest; ++start) {
        for (int finish = 0; finish <= Place::kFarthest; ++finish) {
          const MazeSpec spec{.size = {10, 10},
                              .grid = std::string(tiling.name),
                              .start = {{static_cast<Place::Kind>(start)}},
                              .finish = {{static_cast<Place::Kind>(finish)}},
                              .shape = shape};
          if (start == finish && start != Place::kAuto && start != Place::kFarthest) {
            EXPECT_THROW(make_maze(spec, grid), Failure);
          } else {
            checked(spec, grid);
          }
        }
      }
    }
  }
}

TEST(Mazes, NamedPlacesAreWhereTheySay) {
  const auto start_of = [](Place place) {
    return make_maze({.size = {9, 7}, .start = {place}}).start.cell;
  };
  EXPECT_EQ(start_of({Place::kTop}), 4);
  EXPECT_EQ(start_of({Place::kLeft}), 27);
  EXPECT_EQ(start_of({Place::kTopRight}), 8);
  EXPECT_EQ(start_of({Place::kBottomLeft}), 54);
  EXPECT_EQ(start_of({Place::kCenter}), 31);
  EXPECT_EQ(start_of({Place::kAddress, {3, 2}}), 11);
  const Maze maze = make_maze({.start = {{Place::kTop}}, .finish = {{Place::kFarthest}}});
  const std::vector<int> distance =
      distances(std::get<SquareGrid>(*maze.grid), maze, maze.start.cell);
  EXPECT_EQ(distance[maze.finish.cell], *std::max_element(distance.begin(), distance.end()));
}

TEST(Mazes, DefaultEndsFaceEachOtherAndVary) {
  std::set<std::pair<bool, bool>> ways;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const Maze maze = make_maze({.size = {15, 20}, .seed = seed});
    EXPECT_EQ(maze.start.facing + maze.finish.facing, Point{});
    ways.emplace(maze.start.cell < maze.finish.cell, maze.start.cell % 15 < maze.finish.cell % 15);
  }
  EXPECT_EQ(ways.size(), 4);
}

TEST(Mazes, LoopsOpenTheirShareOfDeadEndsAndTheKeyStaysShortest) {
  for (const Tiling& tiling : tilings()) {
    MazeSpec spec{.size = {16, 16}, .algorithm = "kruskal", .grid = std::string(tiling.name)};
    const double before = take_census(make_maze(spec)).dead_ends;
    spec.loops = 0.4;
    EXPECT_NEAR(take_census(checked(spec)).dead_ends, before * 0.6, 2) << tiling.name;
  }
  EXPECT_EQ(take_census(checked({.loops = 1})).dead_ends, 0);
}

TEST(Mazes, WeaveWorksWithEveryAlgorithmAndWithShapesLoopsAndLevels) {
  const auto bridges = [](const Maze& maze) {
    int count = 0;
    for (Cell cell = 0; cell < cell_count(*maze.grid); ++cell)
      count += std::get<PolygonGrid>(*maze.grid).is_bridge(cell) ? 1 : 0;
    return count;
  };
  for (const Algorithm& algorithm : algorithms()) {
    const int all = bridges(checked({.algorithm = std::string(algorithm.name), .weave = 1}));
    EXPECT_GT(all, 50);
    EXPECT_NEAR(bridges(checked({.algorithm = std::string(algorithm.name), .weave = 0.5})),
                all / 2.0, 0.5);
  }
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    checked({.seed = seed,
             .finish = {{Place::kCenter}},
             .shape = heart(),
             .loops = seed % 2 == 0 ? 0.3 : 0,
             .weave = 1,
             .level = 1 + seed % 4});
  }
}

TEST(Mazes, AHiddenPictureIsFilledAndItsTextureDoesNotShow) {
  for (const char* grid : {"square", "hex"}) {
    for (const auto& picture : {heart(), ring(), islands()}) {
      const Maze maze = checked({.size = {30, 30}, .grid = grid, .reveal = picture});
      const std::vector<bool> dark = picture_cells(as_polygons(*maze.grid), *picture);
      const auto inside = std::count_if(maze.solution.begin(), maze.solution.end(),
                                        [&](Cell cell) { return dark[cell]; });
      EXPECT_GE(inside, 0.9 * std::count(dark.begin(), dark.end(), true));
      EXPECT_GE(inside, 0.8 * maze.solution.size());
      EXPECT_GT(effort(maze), 1.1 * maze.solution.size()) << "no wrong turns";
      if (std::string_view(grid) != "square") continue;
      std::array<double, 2> straight{};
      for (std::size_t cell = 0; cell < dark.size(); ++cell) {
        if (maze.passages[cell] == 0b0101 || maze.passages[cell] == 0b1010) {
          straight[dark[cell] ? 1 : 0] += 1.0 / std::count(dark.begin(), dark.end(), dark[cell]);
        }
      }
      EXPECT_NEAR(straight[0], straight[1], 0.15);
    }
  }
}

TEST(Mazes, FingerprintsTellTheMazesOf3x3ApartExceptForSymmetry) {
  std::set<std::uint64_t> found;
  for (std::uint64_t seed = 0; seed < 3000; ++seed)
    found.insert(fingerprint(make_maze({{3, 3}, "wilson", "square", seed})));
  // The 192 mazes fall into 28 classes under turning and mirroring.
  EXPECT_EQ(found.size(), 28);
  const auto all_of = [](GridSize size) {
    std::set<std::uint64_t> prints;
    for (std::uint64_t seed = 0; seed < 3000; ++seed)
      prints.insert(fingerprint(make_maze({size, "wilson", "square", seed})));
    return prints;
  };
  EXPECT_EQ(all_of({2, 4}), all_of({4, 2}));
}

}  // namespace
}  // namespace puzzlebook::testing
