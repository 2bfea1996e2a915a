#include "puzzlebook/maze/maze.hpp"

#include <fmt/format.h>

#include <chrono>
#include <limits>

#include "kinds/maze/difficulty/shaping.hpp"
#include "kinds/maze/generate/ends.hpp"
#include "kinds/maze/generate/rework.hpp"

namespace puzzlebook {
namespace {

// Variation is asked for by the seed's top bits, so that a reported seed still names its maze.
constexpr int kTagShift = 40;
constexpr std::uint64_t kVariedTag = 0x5EED50;
constexpr std::uint64_t kThoroughTag = 0x5EED51;

template <class Step>
double seconds_for(Step step) {
  const auto begun = std::chrono::steady_clock::now();
  step();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - begun).count();
}

void find_solution(Maze& maze) {
  maze.solution = solve(*maze.grid, maze.passages, maze.start.cell, maze.finish.cell);
}

void add_loops(Maze& maze, const MazeSpec& spec, Random& random) {
  const bool shaped = spec.level || spec.shortest_solution > 0;
  // Loops that bypass nothing leave the farthest cell the farthest.
  if (spec.one_way && !spec.reveal) settle_farthest(maze, spec);
  const Shortcuts shortcuts = spec.reveal || spec.one_way ? Shortcuts::kNever
                              : shaped                    ? Shortcuts::kLastResort
                                                          : Shortcuts::kWelcome;
  if (spec.loops > 0) open_loops(maze, spec.loops, shortcuts, random);
  if (!spec.reveal && !spec.one_way) settle_farthest(maze, spec);
}

// The search knows only perfect mazes with settled ends. Loops and `farthest` ends move the effort
// afterwards, so the aim is corrected by what they did, and the nearest try is kept.
Maze shaped(Maze perfect, const MazeSpec& spec, const Leeway& leeway, Random& random) {
  const Aim wanted = aim_for(spec, cell_count(*perfect.grid));
  const bool disturbed = spec.loops > 0 || spec.start.value.kind == Place::kFarthest ||
                         spec.finish.value.kind == Place::kFarthest;
  Aim aim = wanted;
  shape_to(perfect, aim, leeway, random);
  if (!disturbed) return perfect;

  constexpr int kCorrections = 3;
  constexpr int kTriesEach = 12;
  Maze best;
  double least_miss = std::numeric_limits<double>::max();
  for (int correction = 0;; ++correction) {
    double total = 0;
    for (int attempt = 0; attempt < kTriesEach; ++attempt) {
      Maze maze = perfect;
      add_loops(maze, spec, random);
      find_solution(maze);
      const double ratio = wanted.effort ? effort(maze) / *wanted.effort : 1;
      const bool too_short = std::ssize(maze.solution) < spec.shortest_solution;
      const double miss = std::abs(ratio - 1) + (too_short ? 100 : 0);
      total += ratio;
      if (miss <= 2 * kEffortTolerance) return maze;
      if (miss < least_miss) {
        least_miss = miss;
        best = std::move(maze);
      }
    }
    if (correction == kCorrections) return best;
    if (aim.effort) *aim.effort *= std::clamp(kTriesEach / total, 0.7, 1.4);
    if (least_miss >= 100) aim.shortest_solution += aim.shortest_solution / 3;
    perfect.start = best.start;
    perfect.finish = best.finish;
    shape_to(perfect, aim, leeway, random);
  }
}

}  // namespace

void check_weave(const MazeSpec& spec) {
  if (spec.weave > 0 && spec.grid != "square") {
    throw Failure({}, "weave needs the square grid, where two passages can cross in a cell",
                  "remove 'weave', or write 'grid: square'");
  }
}

std::uint64_t varied_seed(std::uint64_t seed, bool thorough) {
  return (thorough ? kThoroughTag : kVariedTag) << kTagShift | seed >> (64 - kTagShift);
}

Maze make_maze(const MazeSpec& spec, std::shared_ptr<const Grid> grid, MazeTimes* times) {
  if (spec.size.columns < 1 || spec.size.rows < 1 ||
      estimate_cells(spec.grid, spec.size) > kMostCells) {
    throw Failure({}, fmt::format("a maze has from 1 to {} cells", kMostCells));
  }
  check_weave(spec);
  if (!grid) grid = std::make_shared<const Grid>(make_grid(spec.grid, spec.size, spec.shape.get()));
  const Algorithm& algorithm =
      algorithm_for(spec.algorithm, std::holds_alternative<SquareGrid>(*grid));
  Maze maze{.grid = std::move(grid)};
  MazeTimes spent;
  spent.generate_seconds =
      seconds_for([&] { maze.passages = algorithm.generate(*maze.grid, spec.seed); });

  Random random(mix(spec.seed, "after carving"));
  const std::uint64_t tag = spec.seed >> kTagShift;
  if (spec.level) mirror_at_random(maze, random);
  if (tag == kVariedTag) vary(maze, random);
  if (spec.weave > 0) {
    weave(maze, spec.weave,
          {named_cell(*maze.grid, spec, spec.start), named_cell(*maze.grid, spec, spec.finish)},
          random);
  }
  if (tag == kThoroughTag) vary(maze, random);
  const Leeway leeway = place_ends(maze, spec, random);
  if (spec.reveal) hide_picture(maze, *spec.reveal, random);
  if (!spec.reveal && (spec.shortest_solution > 0 || (spec.level && tag != kThoroughTag))) {
    maze = shaped(std::move(maze), spec, leeway, random);
  } else if (spec.loops > 0) {
    add_loops(maze, spec, random);
  }
  spent.solve_seconds = seconds_for([&] { find_solution(maze); });
  if (times != nullptr) *times = spent;
  return maze;
}

}  // namespace puzzlebook
