#pragma once

#include <string>
#include <vector>

#include "puzzlebook/maze/maze.hpp"

namespace puzzlebook {

/// Letters for a word or a phrase; whole items for `2 4 6 8` or `cat dog hen`. An empty item is
/// the gap between two words.
std::vector<std::string> items_to_spell(const std::string& text, bool always_letters);

/// How many cells the solution needs, with room to breathe.
int solution_needed_for(const std::vector<std::string>& items);

/// In ems, by a rule of thumb: the font must not decide the size of a maze.
double widest_item(const std::vector<std::string>& items);

/// Whether no loop leads round the place of any item.
bool every_way_spells(const Maze& maze, const std::vector<std::string>& items);

struct Token {
  Cell cell = kNoCell;
  std::string text;
};

/// The items along the solution, and decoys on wrong turns. They come in the order of their
/// cells, so that copying the page's text does not give the answer away.
std::vector<Token> scatter_tokens(const Maze& maze, const std::vector<std::string>& items,
                                  std::uint64_t seed);

}  // namespace puzzlebook
