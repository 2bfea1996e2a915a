#include "kinds/maze/spell.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/union_find.hpp"
#include "core/words.hpp"
#include "kinds/maze/grid/walk.hpp"

namespace puzzlebook {
namespace {

constexpr std::size_t kMostItems = 60;

// A full stop or an apostrophe alone in a cell is a speck, so it shows only in the key.
std::vector<std::string> letters_of(const std::string& word) {
  std::vector<std::string> letters = letters_in(word);
  std::erase_if(letters, [](const std::string& letter) {
    return letter == "." || letter == "'" || letter == "’";
  });
  return letters;
}

std::vector<std::string> without_gaps(std::vector<std::string> items) {
  std::erase(items, "");
  return items;
}

bool is_number(const std::string& item) {
  return !item.empty() && item.size() < 7 &&
         item.find_first_not_of("0123456789") == std::string::npos;
}

// A neighbouring number, a letter that looks much the same, or else another of the items.
std::string decoy_for(const std::vector<std::string>& items, Random& random) {
  const std::string& model = random.pick(items);
  if (is_number(model)) {
    const int number = std::stoi(model);
    const int off = random.below(3) == 0 ? 2 : 1;
    return std::to_string(number >= off && random.below(2) == 0 ? number - off : number + off);
  }
  static constexpr std::array<std::u32string_view, 26> kLookAlikes{
      U"BDPR",  U"EFLH",   U"MNWH",   U"CGOQS",  U"AUVY",  U"IJTL",   U"KXYZ",   U"bdpqg", U"hmnur",
      U"aceos", U"fijlt",  U"kvwxyz", U"БВЬЪРЫ", U"ШЩЦЧ",  U"ИЙНМ",   U"ПЛДГТА", U"ЕЁЭЗС", U"ОЮФЯ",
      U"ЖХКУ",  U"бвьъры", U"шщцч",   U"ийнм",   U"плдгт", U"аеёэзс", U"оюфя",   U"жхку"};
  const std::u32string letters = code_points(model);
  for (const std::u32string_view group : kLookAlikes) {
    if (letters.size() == 1 && group.find(letters[0]) != std::u32string_view::npos) {
      return utf8(group.substr(random.below(group.size()), 1));
    }
  }
  return model;
}

// The cells that some ways from start to finish pass and others do not. Only loops make any.
template <GridModel G>
std::vector<bool> optional_cells(const G& grid, const Maze& maze) {
  std::vector<int> step(grid.cells(), -1);
  for (int i = 0; i < std::ssize(maze.solution); ++i) step[maze.solution[i]] = i;
  UnionFind turns(grid.cells());
  for_each_door(grid, [&](Door door) {
    const Cell beyond = grid.across(door.cell, door.side);
    if (has(maze.passages[door.cell], door.side) && step[door.cell] < 0 && step[beyond] < 0)
      turns.join(door.cell, beyond);
  });
  // A wrong turn that meets the solution twice leads round the steps between.
  std::vector<int> first(grid.cells(), -1);
  std::vector<int> last(grid.cells(), -1);
  const auto for_each_turn = [&](Cell cell, auto visit) {
    for (const int side : each(maze.passages[cell])) {
      if (step[grid.across(cell, side)] < 0) visit(turns.find(grid.across(cell, side)));
    }
  };
  for (const Cell cell : maze.solution) {
    for_each_turn(cell, [&](int turn) {
      if (first[turn] < 0) first[turn] = step[cell];
      last[turn] = step[cell];
    });
  }
  std::vector<bool> optional(grid.cells());
  for (Cell cell = 0; cell < grid.cells(); ++cell)
    optional[cell] = first[turns.find(cell)] != last[turns.find(cell)];
  int bypassed_until = 0;
  for (const Cell cell : maze.solution) {
    optional[cell] = step[cell] < bypassed_until;
    for_each_turn(cell, [&](int turn) { bypassed_until = std::max(bypassed_until, last[turn]); });
  }
  return optional;
}

// The cells of the solution that can hold an item.
template <GridModel G>
std::vector<Cell> way_of(const G& grid, const Maze& maze) {
  std::vector<Cell> way(maze.solution.begin() + 1,
                        maze.solution.end() - (maze.solution.size() > 1 ? 1 : 0));
  std::erase_if(way, [&](Cell cell) { return grid.is_bridge(cell); });
  return way;
}

Cell cell_of_item(const std::vector<Cell>& way, std::size_t item, std::size_t items) {
  return way[(2 * item + 1) * way.size() / (2 * items)];
}

template <GridModel G>
std::vector<Token> scatter(const G& grid, const Maze& maze, const std::vector<std::string>& items,
                           Random& random) {
  const std::vector<Cell> way = way_of(grid, maze);
  if (way.size() < items.size()) {
    throw Failure({},
                  fmt::format("the solution has room for {} of the {} items to spell", way.size(),
                              items.size()),
                  "choose a larger 'size' or an older 'age', or spell something shorter");
  }
  std::vector<Token> tokens;
  std::vector<bool> crowded(grid.cells());
  const auto put = [&](Cell cell, std::string text) {
    tokens.push_back({cell, std::move(text)});
    for (const int side : each(grid.sides(cell))) crowded[grid.across(cell, side)] = true;
  };
  for (std::size_t i = 0; i < items.size(); ++i) put(cell_of_item(way, i, items.size()), items[i]);

  // About as thick on the ground as the real ones, or those would mark the way.
  std::vector<bool> on_way = optional_cells(grid, maze);
  for (const Cell cell : maze.solution) on_way[cell] = true;
  std::vector<Cell> spare;
  for (Cell cell = 0; cell < grid.cells(); ++cell) {
    if (!on_way[cell] && !grid.is_bridge(cell)) spare.push_back(cell);
  }
  random.shuffle(spare);
  const std::size_t wanted = items.size() + std::clamp(spare.size() * items.size() / way.size(),
                                                       items.size(), 12 * items.size());
  for (const Cell cell : spare) {
    if (tokens.size() < wanted && !crowded[cell]) put(cell, decoy_for(items, random));
  }
  std::sort(tokens.begin(), tokens.end(),
            [](const Token& a, const Token& b) { return a.cell < b.cell; });
  return tokens;
}

}  // namespace

std::vector<std::string> items_to_spell(const std::string& text, bool always_letters) {
  std::string spaced = replaced(replaced(text, "\n", " "), "\u00a0", " ");
  // Among spaces, a comma with none after it is part of a number: 0,5 1,5.
  const bool packed = spaced.find(' ') == std::string::npos;
  for (const std::string_view separator : {", ", "; "})
    spaced = replaced(spaced, separator.substr(0, packed ? 1 : 2), " ");
  const std::vector<std::string> words = without_gaps(split(spaced, ' '));
  // A word of four letters or more is too long for a cell, so the text is a phrase.
  const bool phrase = always_letters || words.size() == 1 ||
                      std::any_of(words.begin(), words.end(), [](const std::string& word) {
                        return letters_of(word).size() > 3 && !is_digit(code_points(word)[0]);
                      });
  std::vector<std::string> items;
  for (const std::string& word : words) {
    if (phrase && !items.empty()) items.emplace_back();

    for (std::string& item : phrase ? letters_of(word) : std::vector{word}) {
      items.push_back(std::move(item));
    }
  }
  if (items.size() > kMostItems) {
    throw Failure({}, fmt::format("this is {} items to spell, past the limit of {}", items.size(),
                                  kMostItems));
  }
  return items;
}

double widest_item(const std::vector<std::string>& items) {
  double widest = 0;
  for (const std::string& item : items) {
    double width = 0;
    // A decoy may be a little larger, and so have one digit more.
    for (const std::string& letter :
         letters_in(is_number(item) ? std::to_string(std::stoi(item) + 2) : item)) {
      const bool broad = letter.size() > 1 || letter.find_first_of("mwMW") == 0;
      width += broad ? 0.95 : letter[0] >= 'A' && letter[0] <= 'Z' ? 0.75 : 0.62;
    }
    widest = std::max(widest, width);
  }
  return widest;
}

int solution_needed_for(const std::vector<std::string>& items) {
  return items.empty() ? 0 : static_cast<int>(without_gaps(items).size()) * 2 + 2;
}

bool every_way_spells(const Maze& maze, const std::vector<std::string>& items) {
  const std::size_t count = without_gaps(items).size();
  return std::visit(
      [&](const auto& grid) {
        const std::vector<Cell> way = way_of(grid, maze);
        const std::vector<bool> optional = optional_cells(grid, maze);
        for (std::size_t i = 0; i < count; ++i) {
          if (way.size() < count || optional[cell_of_item(way, i, count)]) return false;
        }
        return true;
      },
      *maze.grid);
}

std::vector<Token> scatter_tokens(const Maze& maze, const std::vector<std::string>& items,
                                  std::uint64_t seed) {
  if (items.empty()) return {};
  Random random(mix(seed, "spell"));
  return std::visit(
      [&](const auto& grid) { return scatter(grid, maze, without_gaps(items), random); },
      *maze.grid);
}

}  // namespace puzzlebook
