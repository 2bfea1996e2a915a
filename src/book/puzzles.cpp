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

Puzzle make_puzzle(const Order& order, const MazeSpec& spec,
                   const std::shared_ptr<const Grid>& grid) {
  Puzzle puzzle{.spec = spec};
  puzzle.maze = std::make_shared<const Maze>(make_maze(spec, grid, &puzzle.times));
  if (spec.loops > 0 && !every_way_spells(*puzzle.maze, order.spell.value)) {
    puzzle.spec.one_way = true;
    puzzle.maze = std::make_shared<const Maze>(make_maze(puzzle.spec, grid));
  }
  puzzle.fingerprint = fingerprint(*puzzle.maze);
  return puzzle;
}

std::vector<std::uint64_t> first_seeds(const Job& job, const std::vector<Order>& orders,
                                       const std::vector<SizedMaze>& patterns) {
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
    seeds.push_back(seed);
  }
  return seeds;
}

std::uint64_t seed_of_try(std::uint64_t first, int attempt) {
  return attempt == 0 ? first : mix(mix(first, "redo"), attempt);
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

// Makes a book's mazes, and draws again those that would repeat one.
class Maker {
 public:
  Maker(const Job& job, const std::vector<Order>& orders, const std::vector<SizedMaze>& patterns,
        MazeCache& cache)
      : job_(job),
        orders_(orders),
        patterns_(patterns),
        cache_(cache),
        seeds_(first_seeds(job, orders, patterns)) {}

  int attempt_of(std::size_t i) const {
    const auto redo = job_.redo.find(orders_[i].number);
    return redo == job_.redo.end() ? 0 : redo->second.value;
  }

  // Any thread may call it.
  Puzzle first_draw(std::size_t i, int attempt) const {
    const Order& order = orders_[i];
    MazeSpec spec = patterns_[i].spec;
    spec.seed = seed_of_try(seeds_[i], attempt);
    return blaming(order.reveal.at.otherwise(order.at), [&] {
      if (order.steadied) spec.seed = steady_seed(spec, patterns_[i].grid);
      return cache_.get(mix(with_ends(hash_of_walls(spec), spec), spec.seed),
                        [&] { return make_puzzle(order, spec, patterns_[i].grid); });
    });
  }

  // Settles puzzle `i`, once those before it are settled and those after it have their first draws.
  void settle(std::size_t i, std::vector<Puzzle>& puzzles) {
    // Only a small maze is likely to come out like any but the one that it first replaced.
    constexpr int kSmall = 100;
    const int wanted = attempt_of(i);
    const bool every_try = cell_count(*patterns_[i].grid) <= kSmall && wanted <= kSmall;
    std::set<std::uint64_t> replaced;
    for (int attempt = 0;; attempt = every_try ? attempt + 1 : wanted) {
      Puzzle puzzle = attempt == wanted ? puzzles[i] : first_draw(i, attempt);
      if (!is_new(puzzle)) puzzle = drawn_again(i, attempt, {});
      if (replaced.contains(puzzle.fingerprint)) {
        std::set<std::uint64_t> taken = replaced;
        for (std::size_t later = i + 1; later < puzzles.size(); ++later)
          taken.insert(puzzles[later].fingerprint);
        puzzle = drawn_again(i, attempt, taken);
      }
      replaced.insert(puzzle.fingerprint);
      if (attempt < wanted) continue;
      used_.emplace(puzzle.fingerprint, puzzle.spec.seed);
      puzzles[i] = std::move(puzzle);
      return;
    }
  }

 private:
  // Two mazes may be the same only if they have the same seed, which the job must have given them.
  bool is_new(const Puzzle& puzzle) const {
    const auto earlier = used_.find(puzzle.fingerprint);
    return !job_.avoid.contains(puzzle.fingerprint) &&
           (earlier == used_.end() || earlier->second == puzzle.spec.seed);
  }

  Puzzle drawn_again(std::size_t i, int attempt, const std::set<std::uint64_t>& taken) const {
    constexpr int kPlainDraws = 8;
    constexpr int kVariedDraws = 40;
    const Order& order = orders_[i];
    const int most_draws = std::clamp(2'000'000 / cell_count(*patterns_[i].grid), 1, 4000);
    MazeSpec spec = patterns_[i].spec;
    for (int draw = 0; draw < most_draws; ++draw) {
      spec.seed = mix(mix(seed_of_try(seeds_[i], attempt), "repeat"), draw);
      if (draw >= kPlainDraws) spec.seed = varied_seed(spec.seed, draw >= kVariedDraws);
      Puzzle puzzle = make_puzzle(order, spec, patterns_[i].grid);
      if (is_new(puzzle) && !taken.contains(puzzle.fingerprint)) return puzzle;
    }
    throw Failure(
        order.size.at.otherwise(order.at),
        fmt::format(
            "there are not that many different mazes of {}x{}: maze {} would {}", spec.size.columns,
            spec.size.rows, order.number,
            taken.empty() ? "repeat an earlier one" : "be redone as one that the book has had"),
        "choose a larger size or a smaller count; a maze mirrored or turned counts as the same");
  }

  const Job& job_;
  const std::vector<Order>& orders_;
  const std::vector<SizedMaze>& patterns_;
  MazeCache& cache_;
  std::vector<std::uint64_t> seeds_;
  std::map<std::uint64_t, std::uint64_t> used_;  // from fingerprints to seeds
};

}  // namespace

std::vector<Puzzle> make_puzzles(const Job& job, const std::vector<Order>& orders,
                                 const std::vector<SizedMaze>& patterns, const Workers& workers,
                                 MazeCache& cache) {
  Maker maker(job, orders, patterns, cache);
  std::vector<Puzzle> puzzles(orders.size());
  workers.run("Making mazes", orders.size(), [&](std::size_t i) {
    if (!orders[i].copy_of) puzzles[i] = maker.first_draw(i, maker.attempt_of(i));
  });
  for (std::size_t i = 0; i < orders.size(); ++i) {
    const Order& order = orders[i];
    Puzzle& puzzle = puzzles[i];
    if (order.copy_of) {
      puzzle = puzzles[*order.copy_of];
      continue;
    }
    maker.settle(i, puzzles);
    puzzle.tokens = blaming(order.spell.at, [&] {
      return scatter_tokens(*puzzle.maze, order.spell.value, puzzle.spec.seed);
    });
  }
  return puzzles;
}

}  // namespace puzzlebook
