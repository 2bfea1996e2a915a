// Users keep jobs and seeds, so what a seed means must never change.

#include <fmt/format.h>

#include "core/random.hpp"
#include "puzzlebook/maze/maze.hpp"
#include "support/shapes.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {

// The fingerprint, and then a digest that also sees which way round the maze is, and its ends.
std::string pin(std::string_view name, MazeSpec spec) {
  spec.seed = spec.seed == 1 ? 2027 : spec.seed;
  const Maze maze = make_maze(spec);
  std::uint64_t digest = mix(maze.start.cell, maze.finish.cell);
  for (const Sides sides : maze.passages) digest = mix(digest, sides);
  return fmt::format("{:<28} {:016x} {:016x}\n", name, fingerprint(maze), digest);
}

using Seeds = Workbench;

TEST_F(Seeds, MeanWhatTheyAlwaysHave) {
  std::string pins;
  for (const Algorithm& algorithm : algorithms()) {
    const std::string name(algorithm.name);
    pins += pin(name, {{17, 23}, name});
    pins += pin(name + " large", {{400, 350}, name});
    if (!algorithm.needs_rows) pins += pin(name + " hex", {{11, 9}, name, "hex"});
  }
  for (const Tiling& tiling : tilings()) {
    const std::string name(tiling.name);
    pins += pin(name, {.size = {12, 12}, .grid = name});
    pins +=
        pin(name + " hard heart", {.size = {16, 16}, .grid = name, .shape = heart(), .level = 4});
  }
  for (const double level : {1.0, 2.0, 2.5, 3.0, 4.0, 5.0})
    pins += pin(fmt::format("level {}", level), {.size = {12, 15}, .level = level});
  pins += pin("loops", {.loops = 0.3});
  pins += pin("loops with a level", {.loops = 0.3, .level = 3});
  pins += pin("weave", {.weave = 0.5});
  pins += pin("islands", {.shape = islands()});
  pins += pin("reveal", {.reveal = heart()});
  pins += pin("long solution", {.size = {8, 8}, .shortest_solution = 40});
  pins += pin("varied", {.size = {4, 4}, .seed = varied_seed(1ULL << 60, false)});
  for (const Entry& maze : build("seed: 9\nredo: [2]\nsections:\n- {count: 2}\n- {count: 2, size: "
                                 "8 to 12}\n- {names: [Mia, Mia], age: 6}\n"
                                 "- {count: 6, size: 3}\n- {count: 2, seed: 5, size: 9}\n")) {
    pins += fmt::format("book maze {:<18} {} {}\n", maze.number, maze.fingerprint, maze.seed);
  }
  EXPECT_EQ(pins, read_text_file(PUZZLEBOOK_SOURCE "/tests/maze/seeds.txt")) << "\n" << pins;
}

}  // namespace
}  // namespace puzzlebook::testing
