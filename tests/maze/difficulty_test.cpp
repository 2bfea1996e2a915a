#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "support/pencil.hpp"
#include "support/shapes.hpp"

namespace puzzlebook::testing {
namespace {

double median_steps(MazeSpec spec, int mazes = 30) {
  const auto grid = std::make_shared<const Grid>(make_grid(spec.grid, spec.size, spec.shape.get()));
  std::vector<double> steps;
  for (spec.seed = 0; std::ssize(steps) < mazes; ++spec.seed)
    steps.push_back(pencil_steps(make_maze(spec, grid)));
  return median(steps);
}

std::vector<double> rising_levels(MazeSpec spec, int mazes = 30) {
  std::vector<double> steps;
  for (int level = 1; level <= 5; ++level) {
    spec.level = level;
    steps.push_back(median_steps(spec, mazes));
    if (level > 1) {
      EXPECT_GE(steps[level - 1], 1.25 * steps[level - 2]) << "level " << level;
    }
  }
  return steps;
}

void expect_range(GridSize size) {
  const double yardstick = median_steps({.size = size,
                                         .algorithm = "backtracker",
                                         .start = {{Place::kTopLeft}},
                                         .finish = {{Place::kBottomRight}}});
  std::vector<double> steps = rising_levels({.size = size});
  for (double& level : steps) level /= yardstick;
  fmt::print("{}x{}: backtracker {:.0f} steps, levels {:.2f}\n", size.columns, size.rows, yardstick,
             fmt::join(steps, " "));
  EXPECT_LE(steps.front(), 0.4);
  EXPECT_GE(steps.back(), 2.5);
}

TEST(Difficulty, LevelsSpanTheRangeAt20x20) { expect_range({20, 20}); }
TEST(Difficulty, LevelsSpanTheRangeAt30x40) { expect_range({30, 40}); }
TEST(Difficulty, LevelsRiseOnHex) { rising_levels({.grid = "hex"}); }
TEST(Difficulty, LevelsRiseOnPolar) { rising_levels({.size = {11, 11}, .grid = "polar"}); }
TEST(Difficulty, LevelsRiseOnAHeart) { rising_levels({.size = {26, 26}, .shape = heart()}); }
TEST(Difficulty, LevelsRiseWithWeave) { rising_levels({.weave = 0.7}, 7); }
TEST(Difficulty, LevelsRiseWithLoops) { rising_levels({.size = {16, 16}, .loops = 0.3}, 7); }

std::vector<double> ranks(const std::vector<double>& values) {
  std::vector<double> rank;
  rank.reserve(values.size());
  for (const double value : values) {
    rank.push_back(static_cast<double>(
        std::count_if(values.begin(), values.end(), [&](double other) { return other < value; })));
  }
  return rank;
}

double rank_correlation(bool with_levels) {
  constexpr int kMazes = 200;
  std::vector<double> efforts;
  std::vector<double> steps;
  for (int i = 0; i < kMazes; ++i) {
    MazeSpec spec{.algorithm = std::string(algorithms()[i % algorithms().size()].name),
                  .seed = 1000U + i};
    if (with_levels && i % 5 < 2) spec.level = 1 + i % 37 / 10.0;
    const Maze maze = make_maze(spec);
    efforts.push_back(effort(maze));
    steps.push_back(pencil_steps(maze));
  }
  efforts = ranks(efforts);
  steps = ranks(steps);
  double squares = 0;
  for (int i = 0; i < kMazes; ++i) squares += (efforts[i] - steps[i]) * (efforts[i] - steps[i]);
  return 1 - 6 * squares / (kMazes * (kMazes * kMazes - 1.0));
}

TEST(Difficulty, EffortRanksMazesAsTheSecondSolverDoes) {
  for (const bool with_levels : {false, true}) {
    const double correlation = rank_correlation(with_levels);
    fmt::print("rank correlation {} levels: {:.3f}\n", with_levels ? "with" : "without",
               correlation);
    EXPECT_GE(correlation, 0.9);
  }
}

TEST(Difficulty, TheSearchReachesItsAimOnEveryGrid) {
  for (const Tiling& tiling : tilings()) {
    for (const double level : {2.0, 3.0, 4.0}) {
      const Maze maze =
          make_maze({.size = {15, 15}, .grid = std::string(tiling.name), .level = level});
      EXPECT_NEAR(effort(maze) / target_effort(level, cell_count(*maze.grid)), 1, 0.021)
          << tiling.name << level;
    }
  }
}

TEST(Difficulty, HardIsNoBareCorridorAndEasyHasChoices) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    EXPECT_LT(make_maze({.seed = seed, .level = kHardest}).solution.size(), 200);
    const Maze easy = make_maze({.seed = seed, .level = kEasiest});
    EXPECT_GT(effort(easy), easy.solution.size());
    EXPECT_GE(std::count_if(easy.solution.begin(), easy.solution.end(),
                            [&](Cell cell) { return count(easy.passages[cell]) > 2; }),
              3);
  }
}

TEST(Difficulty, ACorridorTakesItsLength) { EXPECT_EQ(effort(make_maze({.size = {1, 30}})), 30); }

TEST(Difficulty, HardSolutionsFavourNeitherTheOuterWallNorOneSide) {
  const SquareGrid grid({20, 20});
  double cells = 0;
  double on_edge = 0;
  double on_left = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    for (const Cell cell : make_maze({.seed = seed, .level = 4.3}).solution) {
      ++cells;
      on_edge += grid.outline(cell) != 0 ? 1 : 0;
      on_left += grid.column(cell) < 10 ? 1 : 0;
    }
  }
  // 19% of all cells are on the edge, and so are both ends.
  EXPECT_LT(on_edge / cells, 0.35);
  EXPECT_NEAR(on_left / cells, 0.5, 0.1);
}

}  // namespace
}  // namespace puzzlebook::testing
