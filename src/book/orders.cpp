#include "book/orders.hpp"

#include <fmt/format.h>

#include <map>

#include "book/names.hpp"
#include "core/random.hpp"
#include "core/words.hpp"
#include "job/catalog.hpp"
#include "kinds/maze/spell.hpp"

namespace puzzlebook {
namespace {

constexpr double kMedium = 3;

double blend(double from, double to, double share) {
  // In hundredths, so that a report can state the value exactly.
  return std::round((from + (to - from) * share) * 100) / 100;
}

GridSize blend(GridSize from, GridSize to, double share) {
  const auto side = [&](int a, int b) {
    return static_cast<int>(std::lround(a + (b - a) * share));
  };
  return {side(from.columns, to.columns), side(from.rows, to.rows)};
}

template <class T>
Located<std::optional<T>> ramped(const Series<T>& series, int turn, int count) {
  if (!series) return {};
  const Located<T> first = series.in_turn(series.ramp ? 0 : turn);
  if (!series.ramp || count == 1) return {first.value, first.at};
  return {blend(first.value, series.values[1].value, 1.0 * turn / (count - 1)), first.at};
}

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

void refuse_clashes(const Order& order, const MazeKeys& keys) {
  const MazeSpec& spec = order.spec;
  const auto at = [&](const auto& series) { return series.in_turn(order.turn).at; };
  blaming(at(keys.algorithm),
          [&] { algorithm_for(spec.algorithm, spec.grid == "square" && !order.shape.value); });
  blaming(at(keys.weave), [&] { check_weave(spec); });
  if (!order.reveal.value) return;
  const auto clash = [&](const Position& other, std::string_view key, std::string_view why) {
    throw Failure(other, fmt::format("'{}' cannot go with 'reveal': {}", key, why),
                  "remove one of the two");
  };
  if (order.shape.value) clash(order.shape.at, "shape", "it would cut into the hidden picture");
  if (spec.weave > 0) clash(at(keys.weave), "weave", "bridges would tear the hidden picture");
  if (keys.difficulty)
    clash(at(keys.difficulty), "difficulty", "the picture already decides the solution");
  if (spec.algorithm != "stalkself" && spec.algorithm != "backtracker" &&
      spec.algorithm != "hunt-and-kill") {
    throw Failure(
        at(keys.algorithm),
        fmt::format("the texture of {} would give the hidden picture away", spec.algorithm),
        "with 'reveal', write stalkself, backtracker or hunt-and-kill");
  }
}

// The order for one turn of a section, before any child's name is put in.
Order order_for_turn(const Job& job, const Section& section, int turn, const Theme* theme) {
  const MazeKeys& keys = section.maze;
  const int count = section.mazes_each();
  Order order{.at = section.count.at.otherwise(section.at),
              .turn = turn,
              .size = ramped(keys.size, turn, count),
              .age = ramped(keys.age, turn, count),
              .shape = keys.shape.in_turn(turn),
              .reveal = keys.reveal.in_turn(turn),
              .start_picture =
                  keys.start_picture.in_turn(turn, theme != nullptr ? theme->start : Picture{}),
              .finish_picture =
                  keys.finish_picture.in_turn(turn, theme != nullptr ? theme->finish : Picture{}),
              .caption = keys.caption.in_turn(turn)};
  MazeSpec& spec = order.spec;
  spec.algorithm = keys.algorithm.in_turn(turn, spec.algorithm).value;
  spec.grid = keys.grid.in_turn(turn, spec.grid).value;
  spec.start = keys.start.in_turn(turn);
  spec.finish = keys.finish.in_turn(turn);
  spec.loops = ramped(keys.loops, turn, count).value.value_or(0);
  spec.weave = keys.weave.in_turn(turn).value;
  if (!order.reveal.value) {
    spec.level = ramped(keys.difficulty, turn, count).value;
    if (!spec.level && order.age.value) spec.level = kMedium;
    if (spec.level && job.style.stars) order.stars = static_cast<int>(std::lround(*spec.level));
    // Left to chance, one child's maze could be three times as hard as the next child's.
    if (!spec.level && section.names.size() > 1 && !section.same_maze) spec.level = kMedium;
    order.steadied = keys.size.ramp && !spec.level && !keys.seed;
  }
  if (keys.seed.values.size() > 1 && std::ssize(keys.seed.values) < count) {
    throw Failure(keys.seed.values.back().at,
                  fmt::format("there are {} seeds for {} mazes", keys.seed.values.size(), count),
                  "give one seed for each maze, or a single seed");
  }
  if (keys.seed) {
    const std::uint64_t seed = keys.seed.in_turn(turn).value;
    order.own_seed = turn == 0 || keys.seed.values.size() > 1 ? seed : mix(seed, turn);
  }

  const Language words(job.language);
  if (!keys.caption) {
    // A theme's caption names its own pictures.
    const bool themed = theme != nullptr && !keys.start_picture && !keys.finish_picture;
    order.caption = {order.reveal.value                        ? words("reveal_caption")
                     : themed                                  ? words.caption(*theme)
                     : !keys.spell.in_turn(turn).value.empty() ? words("spell_caption")
                                                               : "",
                     order.at};
  }
  refuse_clashes(order, keys);
  return order;
}

Order personalised(Order order, const Section& section, const Text& name) {
  const auto fill = [&](std::string& text, const Position& at, bool shapes_maze) {
    if (text.find(kNameField) == std::string::npos) return;
    if (section.names.empty()) {
      throw Failure(at, "{name} needs a list of names in its section",
                    "add one: names: [Mia, Leo]");
    }
    if (shapes_maze && section.same_maze) {
      throw Failure(at, "{name} here gives each child another maze, but 'same_maze' asks for one",
                    "remove one of the two");
    }
    text = shapes_maze ? replaced(text, kNameField, name.value) : with_name(text, name.value);
  };
  order.name = name;
  fill(order.caption.value, order.caption.at, false);
  for (Located<Picture>* picture :
       {&order.shape, &order.reveal, &order.start_picture, &order.finish_picture}) {
    if (picture->value.kind == Picture::kText) {
      fill(picture->value.value, picture->at, picture == &order.shape || picture == &order.reveal);
    }
  }
  Text spelt = section.maze.spell.in_turn(order.turn);
  const bool has_name = spelt.value.find(kNameField) != std::string::npos;
  fill(spelt.value, spelt.at, true);
  order.spell = {blaming(spelt.at, [&] { return items_to_spell(spelt.value, has_name); }),
                 spelt.at};
  order.spelt = spelt;
  order.spec.shortest_solution = solution_needed_for(order.spell.value);
  if (order.own_seed && !name.value.empty() && !section.same_maze)
    order.own_seed = mix(*order.own_seed, name.value);
  return order;
}

void add_section(const Job& job, std::size_t index, ThemeDealer& dealer,
                 std::vector<Order>& orders) {
  const Section& section = job.sections[index];
  if (section.same_maze && section.names.empty()) {
    throw Failure(section.at, "'same_maze' needs a list of names", "add one: names: [Mia, Leo]");
  }
  if (const auto& words = section.maze.spell.values;
      words.size() > 1 && section.mazes_each() == 1) {
    throw Failure(words.front().at,
                  "a list gives each maze its own word, and this section has one maze",
                  "for items along one way, leave out the brackets, as in 'spell: 2 4 6 8'; or add "
                  "a 'count'");
  }
  std::vector<Order> turns;
  for (int turn = 0; turn < section.mazes_each(); ++turn) {
    turns.push_back(
        order_for_turn(job, section, turn, dealer.deal(section.maze.theme.in_turn(turn).value)));
    turns.back().section = index;
  }
  const std::size_t first = orders.size();
  std::map<std::string, int> namesakes;
  for (const Text& name : section.names.empty() ? std::vector<Text>(1) : section.names) {
    const int namesake = namesakes[name.value]++;
    for (const Order& turn : turns) {
      Order order = personalised(turn, section, name);
      if (order.own_seed && namesake > 0) order.own_seed = mix(*order.own_seed, namesake);
      if (section.same_maze && orders.size() >= first + turns.size())
        order.copy_of = first + order.turn;
      orders.push_back(std::move(order));
    }
  }
}

// A name alone must find its key, even for namesakes and for a child with several sections.
void number_for_children(const Job& job, std::vector<Order>& orders) {
  std::map<std::string, int> counts;
  for (Order& order : orders) {
    if (!job.sections[order.section].same_maze) order.number_for_child = ++counts[order.name.value];
  }
  for (Order& order : orders) {
    if (counts[order.name.value] == 1) order.number_for_child = 0;
  }
}

}  // namespace

std::vector<Order> take_orders(const Job& job) {
  std::vector<Order> orders;
  ThemeDealer dealer(job.seed.value);
  Faults faults;
  for (std::size_t i = 0; i < job.sections.size(); ++i) {
    faults.attempt(job.sections[i].at, [&] { add_section(job, i, dealer, orders); });
  }
  faults.throw_if_any();
  int count = 0;
  for (Order& order : orders)
    order.number = order.copy_of ? orders[*order.copy_of].number : ++count;
  number_for_children(job, orders);
  for (const auto& [number, attempt] : job.redo) {
    if (number > count) {
      faults.add({attempt.at, fmt::format("there is no maze {} to redo", number),
                  "the book has " + counted(count, "maze")});
    }
  }
  faults.throw_if_any();
  return orders;
}

}  // namespace puzzlebook
