#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace puzzlebook {

/// Invalid bytes become U+FFFD.
std::u32string code_points(std::string_view text);
std::string utf8(std::u32string_view letters);
bool is_utf8(std::string_view text);
/// The composed form, so that an accent typed either way is the same text.
std::string composed(std::string_view text);

/// Each letter together with the marks that stand on it.
std::vector<std::string> letters_in(std::string_view word);

/// Text that is safe to send to a terminal: no control characters, no invalid bytes.
std::string printable(std::string_view text);
int terminal_width(std::string_view text);

/// Without the spaces of any kind at either end.
std::string trimmed(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// What every spelling of a word shares: lower case, without spaces, hyphens or underscores.
std::string plain_word(std::string_view text);
/// The candidate that `word` is most likely a slip for, or nothing.
std::string nearest_word(std::string_view word, const std::vector<std::string>& candidates);
/// "a, b or c".
std::string one_of(const std::vector<std::string>& words);
/// In single quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);
/// "1 maze", "2 mazes".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace puzzlebook
