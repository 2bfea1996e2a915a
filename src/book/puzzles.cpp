#include "book/puzzles.hpp"

#include <fmt/format.h>

#include <bit>
#include <limits>

#include "core/random.hpp"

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

Puzzle make_puzzle(const MazeSpec& spec, const std::shared_ptr<const Grid>& grid) {
  Puzzle puzzle{.spec = spec};
  puzzle.maze = std::make_shared<const Maze>(make_maze(spec, grid, &puzzle.times));
  puzzle.fingerprint = fingerprint(*puzzle.maze);
  return puzzle;
}

std::vector<std::uint64_t> first_seeds(const Job& job, const std::vector<Order>& orders,
                                       const std::vector<Pattern>& patterns) {
  std::vector<std::uint64_t> seeds;
  std::map<std::uint64_t, int> alike;
  for (std::size_t i = 0; i < orders.size(); ++i) {
    const Order& order = orders[i];
    std::uint64_t seed = order.own_seed.value_or(0);
    if (!order.own_seed && !order.copy_of) {
      const bool shared = job.sections[order.section].same_maze;
      const std::uint64_t kind =
          mix(hash_of_walls(patterns[i].spec), shared ? "" : order.name.value);
      seed = mix(mix(job.seed.value, kind), alike[kind]++);
    }
    const auto redo = job.redo.find(order.number);
    seeds.push_back(redo == job.redo.end() ? seed : mix(mix(seed, "redo"), redo->second.value));
  }
  return seeds;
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

class Repeats {
 public:
  explicit Repeats(const Job& job) : avoid_(job.avoid) {}

  // Two mazes may be the same only if they have the same seed, which the job must have given them.
  bool admit(const Puzzle& puzzle) {
    if (avoid_.contains(puzzle.fingerprint)) return false;
    const std::uint64_t seed = seeds_.emplace(puzzle.fingerprint, puzzle.spec.seed).first->second;
    return seed == puzzle.spec.seed;
  }

 private:
  const std::set<std::uint64_t>& avoid_;
  std::map<std::uint64_t, std::uint64_t> seeds_;
};

Puzzle drawn_again(const Order& order, const Pattern& pattern, std::uint64_t first_seed,
                   Repeats& repeats) {
  constexpr int kPlainDraws = 8;
  constexpr int kVariedDraws = 40;
  const int most_draws = std::clamp(2'000'000 / cell_count(*pattern.grid), 1, 4000);
  MazeSpec spec = pattern.spec;
  for (int draw = 0; draw < most_draws; ++draw) {
    spec.seed = mix(mix(first_seed, "repeat"), draw);
    if (draw >= kPlainDraws) spec.seed = varied_seed(spec.seed, draw >= kVariedDraws);
    Puzzle puzzle = make_puzzle(spec, pattern.grid);
    if (repeats.admit(puzzle)) return puzzle;
  }
  throw Failure(
      order.size.at.otherwise(order.at),
      fmt::format(
          "there are not that many different mazes of {}x{}: maze {} would repeat an earlier one",
          spec.size.columns, spec.size.rows, order.number),
      "choose a larger size or a smaller count; a maze mirrored or turned counts as the same");
}

}  // namespace

std::vector<Puzzle> make_puzzles(const Job& job, const std::vector<Order>& orders,
                                 const std::vector<Pattern>& patterns, const Crew& crew,
                                 MazeCache& cache) {
  const std::vector<std::uint64_t> seeds = first_seeds(job, orders, patterns);
  std::vector<Puzzle> puzzles(orders.size());
  crew.run("Making mazes", orders.size(), [&](std::size_t i) {
    const Order& order = orders[i];
    if (order.copy_of) return;
    MazeSpec spec = patterns[i].spec;
    spec.seed = seeds[i];
    puzzles[i] = blaming(order.reveal.at.otherwise(order.at), [&] {
      if (order.steadied) spec.seed = steady_seed(spec, patterns[i].grid);
      return cache.get(mix(with_ends(hash_of_walls(spec), spec), spec.seed),
                       [&] { return make_puzzle(spec, patterns[i].grid); });
    });
  });
  Repeats repeats(job);
  for (std::size_t i = 0; i < orders.size(); ++i) {
    const Order& order = orders[i];
    Puzzle& puzzle = puzzles[i];
    if (order.copy_of) {
      puzzle = puzzles[*order.copy_of];
      continue;
    }
    if (!repeats.admit(puzzle)) puzzle = drawn_again(order, patterns[i], seeds[i], repeats);
    puzzle.tokens = blaming(order.spell.at, [&] {
      return scatter_tokens(*puzzle.maze, order.spell.value, puzzle.spec.seed);
    });
  }
  return puzzles;
}

}  // namespace puzzlebook
