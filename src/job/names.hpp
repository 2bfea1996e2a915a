#pragma once

#include "job/keys.hpp"

namespace puzzlebook {

/// A list, a pasted block, or a text or CSV file.
std::vector<Text> read_names(const Node& node, Draft& draft);

}  // namespace puzzlebook
