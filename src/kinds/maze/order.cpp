#include "kinds/maze/order.hpp"

#include <fmt/format.h>

#include "kinds/maze/spell.hpp"

namespace puzzlebook {
namespace {

void refuse_clashes(const Order& whole, const PuzzleKeys& common) {
  const MazeOrder& order = maze_of(whole);
  const auto& keys = common.own.get<MazeKeys>();
  const MazeSpec& spec = order.spec;
  const auto at = [&](const auto& series) { return whole.in_turn(series).at; };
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
  if (common.difficulty)
    clash(at(common.difficulty), "difficulty", "the picture already decides the solution");
  if (spec.algorithm != "stalkself" && spec.algorithm != "backtracker" &&
      spec.algorithm != "hunt-and-kill") {
    throw Failure(
        at(keys.algorithm),
        fmt::format("the texture of {} would give the hidden picture away", spec.algorithm),
        "with 'reveal', write stalkself, backtracker or hunt-and-kill");
  }
}

void add_spelling(MazeOrder& maze, const Order& order, const Section& section,
                  const MazeKeys& keys) {
  if (keys.spell.values.size() > 1 && section.puzzles_each() == 1) {
    throw Failure(keys.spell.values.front().at,
                  "a list gives each maze its own word, and this section has one maze",
                  "for items along one way, leave out the brackets, as in 'spell: 2 4 6 8'; or add "
                  "a 'count'");
  }
  const Text typed = order.in_turn(keys.spell);
  const bool has_name = typed.value.find(kNameField) != std::string::npos;
  maze.spelt = with_name(typed, order, section, NameUse::kDecidesPuzzle);
  maze.spell = {blaming(typed.at, [&] { return items_to_spell(maze.spelt.value, has_name); }),
                typed.at};
  maze.spec.shortest_solution = solution_needed_for(maze.spell.value);
}

}  // namespace

void complete_maze_order(Order& order, const Section& section, const Language& words) {
  const PuzzleKeys& common = section.keys.at("maze");
  const auto& keys = common.own.get<MazeKeys>();
  const auto picture = [&](const Series<Picture>& series, NameUse use,
                           const Picture& otherwise = {}) {
    return with_name(order.in_turn(series, otherwise), order, section, use);
  };
  order.hero = picture(keys.start_picture, NameUse::kShown, order.hero.value);
  order.goal = picture(keys.finish_picture, NameUse::kShown, order.goal.value);
  MazeOrder& maze =
      order.own.edit<MazeOrder>() = {.at = order.at,
                                     .number = order.number,
                                     .size = order.ramped(keys.size),
                                     .age = order.age,
                                     .shape = picture(keys.shape, NameUse::kDecidesPuzzle),
                                     .reveal = picture(keys.reveal, NameUse::kDecidesPuzzle),
                                     .start_picture = order.hero,
                                     .finish_picture = order.goal};
  MazeSpec& spec = maze.spec;
  spec.algorithm = order.in_turn(keys.algorithm, spec.algorithm).value;
  spec.grid = order.in_turn(keys.grid, spec.grid).value;
  spec.start = order.in_turn(keys.start);
  spec.finish = order.in_turn(keys.finish);
  spec.loops = order.ramped(keys.loops).value.value_or(0);
  spec.weave = order.in_turn(keys.weave).value;
  add_spelling(maze, order, section, keys);

  // A maze that names its size and algorithm is evened out only against other children's.
  const bool as_carved =
      keys.size && keys.algorithm && section.names.size() == 1 && !common.difficulty && !common.age;
  if (maze.reveal.value || as_carved) {
    order.level = std::nullopt;
    order.stars = 0;
  }
  spec.level = order.level;
  maze.steadied = keys.size.ramp && !spec.level && !common.seed && !maze.reveal.value;

  if (!common.caption) {
    // A theme's caption names its own pictures.
    if (keys.start_picture || keys.finish_picture) order.caption.value.clear();
    if (maze.reveal.value) order.caption.value = words("reveal_caption");
    if (order.caption.value.empty() && !maze.spelt.value.empty())
      order.caption.value = words("spell_caption");
  }
  refuse_clashes(order, common);
}

}  // namespace puzzlebook
