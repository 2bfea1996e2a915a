#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace puzzlebook {

/// A paragraph as lines no wider than `width`, without the spaces at their ends. `advances` has the
/// width of each code point. A word that is wider is broken only if `break_words`.
std::vector<std::u32string_view> break_lines(std::u32string_view paragraph,
                                             std::span<const double> advances, double width,
                                             bool break_words);

}  // namespace puzzlebook
