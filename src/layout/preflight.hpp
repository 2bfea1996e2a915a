#pragma once

#include <vector>

#include "core/crew.hpp"
#include "layout/cover.hpp"
#include "puzzlebook/core/rule.hpp"

namespace puzzlebook {

/// Measures the pages against each of the printer's rules. `cover` may have no pages.
std::vector<Rule> preflight(const Studio& studio, const Document& book, const Document& cover,
                            const Crew& crew);

}  // namespace puzzlebook
