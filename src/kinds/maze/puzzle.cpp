#include "kinds/maze/puzzle.hpp"

#include <fmt/format.h>

#include <limits>

#include "core/random.hpp"
#include "kinds/maze/draw/figure.hpp"

namespace puzzlebook {
namespace {

std::uint64_t with_ends(std::uint64_t hash, const MazeSpec& spec) {
  for (const Place& place : {spec.start.value, spec.finish.value}) {
    hash = mix(mix(mix(hash, place.kind), place.address.column), place.address.row);
  }
  return hash;
}

// Of the keys that shape walls, and of nothing else.
std::uint64_t hash_of_walls(const MazeSpec& spec) {
  std::uint64_t hash =
      mix(mix(mix(mix(0, spec.algorithm), spec.grid), spec.size.columns), spec.size.rows);
  for (const double share : {spec.loops, spec.weave, spec.level.value_or(0)})
    hash = mix(hash, std::llround(share * 1e6));
  for (const auto& picture : {spec.shape, spec.reveal})
    hash = mix(hash, picture ? picture->identity : 0);
  hash = mix(hash, spec.shortest_solution);
  return spec.level || spec.reveal || spec.shortest_solution > 0 ? with_ends(hash, spec) : hash;
}

// The first of a row of seeds whose maze takes a typical effort for its size, or the nearest.
std::uint64_t steady_seed(MazeSpec spec, const std::shared_ptr<const Grid>& grid) {
  constexpr double kTypicalLevel = 2.8;
  const int cells = cell_count(*grid);
  const double typical = target_effort(kTypicalLevel, cells);
  const std::uint64_t first = spec.seed;
  std::uint64_t nearest = first;
  double least = std::numeric_limits<double>::max();
  for (int draw = 0; draw < std::min(400, 1'000'000 / cells) && least > 0.04; ++draw) {
    spec.seed = mix(mix(first, "steady"), draw);
    const double off = std::abs(effort(make_maze(spec, grid)) / typical - 1);
    if (off < least) nearest = spec.seed;
    least = std::min(least, off);
  }
  return nearest;
}

class MazeRequest final : public Request {
 public:
  MazeRequest(const MazeOrder& order, SizedMaze sized) : order_(order), sized_(std::move(sized)) {
    identity = hash_of_walls(sized_.spec);
    digest = mix(with_ends(identity, sized_.spec), order.steadied ? 1 : 0);
    for (const std::string& item : order.spell.value) digest = mix(digest, item);
    most_repeats = std::clamp(2'000'000 / cell_count(*sized_.grid), 1, 4000);
    has_few = cell_count(*sized_.grid) <= 100;
  }

  std::shared_ptr<const Puzzle> make(std::uint64_t seed, int repeats) const override {
    constexpr int kPlainRepeats = 8;
    constexpr int kVariedRepeats = 40;
    MazeSpec spec = sized_.spec;
    spec.seed = repeats > kPlainRepeats ? varied_seed(seed, repeats > kVariedRepeats) : seed;
    auto puzzle = blaming(order_.reveal.at.otherwise(order_.at), [&] {
      if (order_.steadied && repeats == 0) spec.seed = steady_seed(spec, sized_.grid);
      auto made = std::make_shared<MazePuzzle>(spec, sized_.grid);
      if (spec.loops == 0 || every_way_spells(*made->maze, order_.spell.value)) return made;
      spec.one_way = true;
      return std::make_shared<MazePuzzle>(spec, sized_.grid);
    });
    const Maze& maze = *puzzle->maze;
    puzzle->tokens = blaming(order_.spell.at,
                             [&] { return scatter_tokens(maze, order_.spell.value, spec.seed); });
    puzzle->recipe = mix(mix(digest, seed), repeats);
    puzzle->fingerprint = fingerprint(maze);
    puzzle->answer = mix(mix(puzzle->fingerprint, maze.start.cell), maze.finish.cell);
    for (const Token& token : puzzle->tokens) puzzle->answer = mix(puzzle->answer, token.text);
    return puzzle;
  }

  Failure too_few(std::string_view consequence) const override {
    const auto [columns, rows] = sized_.spec.size;
    return {
        order_.size.at.otherwise(order_.at),
        fmt::format("there are not that many different mazes of {}x{}: maze {} would {}", columns,
                    rows, order_.number, consequence),
        "choose a larger size or a smaller count; a maze mirrored or turned counts as the same"};
  }

 private:
  const MazeOrder& order_;
  SizedMaze sized_;
};

}  // namespace

std::unique_ptr<const Request> request_maze(const MazeOrder& order, SizedMaze sized) {
  return std::make_unique<MazeRequest>(order, std::move(sized));
}

MazePuzzle::MazePuzzle(MazeSpec from, std::shared_ptr<const Grid> grid) : spec(std::move(from)) {
  seed = spec.seed;
  maze = std::make_shared<const Maze>(make_maze(spec, std::move(grid), &times));
}

double MazePuzzle::legibility(const Toolkit& tools, const Order& whole, const Slot& slot) const {
  // An answer is read, not drawn on, so its corridors may be finer than a puzzle's.
  constexpr double kComfortable = mm(1.3);
  const MazeOrder& order = maze_of(whole);
  const double scale =
      room_in(tools, maze_slot(tools, order, slot), order).scale_for(bounds_of(*maze->grid));
  if (scale <= 0) return 0;
  const WallLook thinnest = look_of(tools, order, *maze->grid, scale, 0);
  return look_of(tools, order, *maze->grid, scale, (thinnest.corridor + thinnest.wall) * 0.15)
             .corridor /
         kComfortable;
}

// Mazes of a few hundred cells read best from afar, and those with a shape best of all.
double MazePuzzle::plainness() const {
  const double cells = cell_count(*maze->grid);
  return std::max(cells / 260, 260 / cells) * (spec.shape || spec.grid != "square" ? 0.5 : 1);
}

bool MazePuzzle::suits_a_sample() const { return cell_count(*maze->grid) <= 900; }

std::unique_ptr<Figure> MazePuzzle::fit(const Toolkit& tools, const Order& order, const Slot& slot,
                                        const Figure* twin) const {
  return std::make_unique<MazeFigure>(fit_figure(tools, maze_of(order), *this,
                                                 maze_slot(tools, maze_of(order), slot),
                                                 static_cast<const MazeFigure*>(twin)));
}

}  // namespace puzzlebook
