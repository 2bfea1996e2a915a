#include "book/orders.hpp"

#include <fmt/format.h>

#include <map>

#include "core/random.hpp"
#include "core/words.hpp"

namespace puzzlebook {
namespace {

// Deals out the themes of a family, or all of them, with no repeat until they run out.
class ThemeDealer {
 public:
  explicit ThemeDealer(std::uint64_t seed) : seed_(seed) {}

  const Theme* deal(const std::string& word) {
    if (word.empty()) return nullptr;
    auto& [pack, dealt] = packs_[word];
    if (pack.empty()) {
      for (const Theme& theme : themes()) {
        if (word == "mixed" || word == theme.family || word == theme.name) pack.push_back(&theme);
      }
      Random(mix(seed_, word)).shuffle(pack);
    }
    return pack[dealt++ % pack.size()];
  }

 private:
  std::uint64_t seed_;
  std::map<std::string, std::pair<std::vector<const Theme*>, std::size_t>> packs_;
};

void add_level(Order& order, const Job& job, const Section& section, const PuzzleKeys& keys) {
  order.age = order.ramped(keys.age);
  order.level = order.ramped(keys.difficulty).value;
  if (!order.level && order.age.value) order.level = kMedium;
  if (order.level && job.style.stars) order.stars = static_cast<int>(std::lround(*order.level));
  // Left to chance, one child's puzzle could be three times as hard as the next child's.
  if (!order.level && !section.names.empty() && !section.same_puzzle) order.level = kMedium;
}

// The section's orders before any child's name is put in.
std::vector<Order> turns_of(const Job& job, const Kinds& kinds, std::size_t index,
                            ThemeDealer& dealer) {
  const Section& section = job.sections[index];
  const int count = section.puzzles_each();
  std::vector<Order> turns;
  std::map<const Kind*, int> so_far;
  for (int turn = 0; turn < count; ++turn) {
    const Kind& kind = kinds.named(section.puzzle.in_turn(turn).value);
    const PuzzleKeys& keys = section.keys.at(kind.keys.name);
    Order& order = turns.emplace_back(Order{.kind = &kind,
                                            .at = section.count.at.otherwise(section.at),
                                            .section = index,
                                            .turn = turn,
                                            .turn_of_kind = so_far[&kind]++});
    if (count > 1) order.progress = 1.0 * turn / (count - 1);
    add_level(order, job, section, keys);
    order.caption = keys.caption ? order.in_turn(keys.caption) : Text{"", order.at};
    if (const Theme* theme = dealer.deal(order.in_turn(keys.theme).value)) {
      order.hero.value = theme->start;
      order.goal.value = theme->finish;
      if (!keys.caption) order.caption.value = Language(job.language).caption(*theme);
    }
    if (!keys.seed) continue;
    if (keys.seed.values.size() > 1 && std::ssize(keys.seed.values) < count) {
      throw Failure(
          keys.seed.values.back().at,
          fmt::format("there are {} seeds for {}", keys.seed.values.size(), counted(turns, count)),
          fmt::format("give one seed for each {}, or a single seed", kind.keys.name));
    }
    const std::uint64_t seed = keys.seed.in_turn(turn).value;
    order.own_seed = turn == 0 || keys.seed.values.size() > 1 ? seed : mix(seed, turn);
  }
  return turns;
}

void add_section(const Job& job, const Section& section, const std::vector<Order>& turns,
                 std::vector<Order>& orders) {
  if (section.same_puzzle && section.names.empty()) {
    throw Failure(section.at, "the same puzzle for all needs a list of names",
                  "add one: names: [Mia, Leo]");
  }
  const std::size_t first = orders.size();
  int number = orders.empty() ? 0 : orders.back().number;
  std::map<std::string, int> namesakes;
  for (const Text& name : section.names.empty() ? std::vector<Text>(1) : section.names) {
    const int namesake = namesakes[name.value]++;
    for (Order order : turns) {
      order.name = name;
      if (section.same_puzzle && orders.size() >= first + turns.size())
        order.copy_of = first + order.turn;
      order.number = order.copy_of ? orders[*order.copy_of].number : ++number;
      if (order.own_seed && !name.value.empty() && !section.same_puzzle)
        order.own_seed = mix(*order.own_seed, name.value);
      if (order.own_seed && namesake > 0) order.own_seed = mix(*order.own_seed, namesake);
      order.caption = with_name(order.caption, order, section, NameUse::kShown);
      order.kind->complete(order, section, Language(job.language));
      orders.push_back(std::move(order));
    }
  }
}

// A name alone must find its key, even for namesakes and for a child with several sections.
void number_for_children(const Job& job, std::vector<Order>& orders) {
  std::map<std::string, int> counts;
  for (Order& order : orders) {
    if (!job.sections[order.section].same_puzzle)
      order.number_for_child = ++counts[order.name.value];
  }
  for (Order& order : orders) {
    if (counts[order.name.value] == 1) order.number_for_child = 0;
  }
}

}  // namespace

std::vector<Order> take_orders(const Job& job, const Kinds& kinds) {
  std::vector<Order> orders;
  ThemeDealer dealer(job.seed.value);
  Faults faults;
  for (std::size_t i = 0; i < job.sections.size(); ++i) {
    faults.attempt(job.sections[i].at, [&] {
      add_section(job, job.sections[i], turns_of(job, kinds, i, dealer), orders);
    });
  }
  faults.throw_if_any();
  number_for_children(job, orders);
  const int count = orders.empty() ? 0 : orders.back().number;
  for (const auto& [number, attempt] : job.redo) {
    if (number > count)
      faults.add({attempt.at, fmt::format("there is no puzzle {} to redo", number),
                  "the book has " + counted(orders, count)});
  }
  faults.throw_if_any();
  return orders;
}

}  // namespace puzzlebook
