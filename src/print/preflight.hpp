#pragma once

#include <vector>

#include "core/workers.hpp"
#include "print/cover.hpp"
#include "puzzlebook/core/rule.hpp"

namespace puzzlebook {

/// Measures the pages against each of the printer's rules. `cover` may have no pages.
std::vector<Rule> preflight(const BookTools& tools, const Document& book, const Document& cover,
                            const Workers& workers);

}  // namespace puzzlebook
