#include "book/puzzles.hpp"

#include "core/random.hpp"

namespace puzzlebook {
namespace {

using PuzzleRef = std::shared_ptr<const Puzzle>;

std::vector<std::uint64_t> first_seeds(const Job& job, const std::vector<Order>& orders,
                                       const Requests& requests) {
  std::vector<std::uint64_t> seeds;
  std::map<std::uint64_t, int> alike;
  for (std::size_t i = 0; i < orders.size(); ++i) {
    const Order& order = orders[i];
    std::uint64_t seed = order.own_seed.value_or(0);
    if (!order.own_seed && !order.copy_of) {
      const bool shared = job.sections[order.section].same_puzzle;
      const std::uint64_t sort = mix(requests[i]->identity, shared ? "" : order.name.value);
      seed = mix(mix(job.seed.value, sort), alike[sort]++);
    }
    seeds.push_back(seed);
  }
  return seeds;
}

std::uint64_t seed_of_try(std::uint64_t first, int attempt) {
  return attempt == 0 ? first : mix(mix(first, "redo"), attempt);
}

// Makes a book's puzzles, and draws again those that would repeat one.
class Maker {
 public:
  Maker(const Job& job, const std::vector<Order>& orders, const Requests& requests,
        PuzzleCache& cache)
      : job_(job),
        orders_(orders),
        requests_(requests),
        cache_(cache),
        seeds_(first_seeds(job, orders, requests)) {}

  int attempt_of(std::size_t i) const {
    const auto redo = job_.redo.find(orders_[i].number);
    return redo == job_.redo.end() ? 0 : redo->second.value;
  }

  // Any thread may call it.
  PuzzleRef draw(std::size_t i, int attempt, int repeats = 0) const {
    std::uint64_t seed = seed_of_try(seeds_[i], attempt);
    if (repeats > 0) seed = mix(mix(seed, "repeat"), repeats - 1);
    const Request& request = *requests_[i];
    return cache_.get(
        mix(mix(mix(request.digest, orders_[i].kind->keys.name), seed), repeats),
        [&] { return blaming(orders_[i].at, [&] { return request.make(seed, repeats); }); });
  }

  // Settles puzzle `i`, once those before it are settled and those after it have their first draws.
  void settle(std::size_t i, Puzzles& puzzles) {
    // Only a small puzzle is likely to come out like any but the one that it first replaced.
    constexpr int kMostTriesCompared = 100;
    const int wanted = attempt_of(i);
    const bool every_try = requests_[i]->has_few && wanted <= kMostTriesCompared;
    std::set<std::uint64_t> replaced;
    for (int attempt = 0;; attempt = every_try ? attempt + 1 : wanted) {
      PuzzleRef puzzle = attempt == wanted ? puzzles[i] : draw(i, attempt);
      if (!is_new(*puzzle)) puzzle = drawn_again(i, attempt, {});
      if (replaced.contains(puzzle->fingerprint)) {
        std::set<std::uint64_t> taken = replaced;
        for (const PuzzleRef& later : std::span(puzzles).subspan(i + 1)) {
          if (later) taken.insert(later->fingerprint);
        }
        puzzle = drawn_again(i, attempt, taken);
      }
      replaced.insert(puzzle->fingerprint);
      if (attempt < wanted) continue;
      used_.emplace(puzzle->fingerprint, puzzle->seed);
      puzzles[i] = std::move(puzzle);
      return;
    }
  }

 private:
  // Two puzzles may be the same only if they have the same seed, which the job must have given
  // them.
  bool is_new(const Puzzle& puzzle) const {
    const auto earlier = used_.find(puzzle.fingerprint);
    return !job_.avoid.contains(puzzle.fingerprint) &&
           (earlier == used_.end() || earlier->second == puzzle.seed);
  }

  PuzzleRef drawn_again(std::size_t i, int attempt, const std::set<std::uint64_t>& taken) const {
    for (int repeats = 1; repeats <= requests_[i]->most_repeats; ++repeats) {
      PuzzleRef puzzle = draw(i, attempt, repeats);
      if (is_new(*puzzle) && !taken.contains(puzzle->fingerprint)) return puzzle;
    }
    throw requests_[i]->too_few(taken.empty() ? "repeat an earlier one"
                                              : "be redone as one that the book has had");
  }

  const Job& job_;
  const std::vector<Order>& orders_;
  const Requests& requests_;
  PuzzleCache& cache_;
  std::vector<std::uint64_t> seeds_;
  std::map<std::uint64_t, std::uint64_t> used_;  // from fingerprints to seeds
};

}  // namespace

Puzzles make_puzzles(const Job& job, const std::vector<Order>& orders, const Requests& requests,
                     const Workers& workers, PuzzleCache& cache) {
  Maker maker(job, orders, requests, cache);
  Puzzles puzzles(orders.size());
  workers.run("Making puzzles", orders.size(), [&](std::size_t i) {
    if (!orders[i].copy_of) puzzles[i] = maker.draw(i, maker.attempt_of(i));
  });
  for (std::size_t i = 0; i < orders.size(); ++i) {
    workers.stop_if_cancelled();
    if (const auto original = orders[i].copy_of) {
      puzzles[i] = puzzles[*original];
    } else {
      maker.settle(i, puzzles);
    }
  }
  return puzzles;
}

}  // namespace puzzlebook
