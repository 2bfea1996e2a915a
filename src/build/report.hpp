#pragma once

#include <string_view>

#include "build/edition.hpp"

namespace puzzlebook {

/// JSON, with a list for each kind.
std::string book_report(const Edition& edition, const Kinds& kinds, const Workers& workers);

/// Whether a file that begins like this is one.
bool begins_report(std::string_view start);

/// What an entry says of the puzzle itself, wherever it stands.
void add_puzzle_facts(nlohmann::ordered_json& entry, const Order& order, const Puzzle& puzzle,
                      const Figure& figure);

}  // namespace puzzlebook
