#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace puzzlebook {

bool is_space(char32_t letter);
bool is_digit(char32_t letter);
bool is_symbol(char32_t letter);
/// A joiner, a mark of direction or the like, which has no glyph.
bool is_invisible(char32_t letter);
char32_t lower_case(char32_t letter);

/// Invalid bytes become U+FFFD.
std::u32string code_points(std::string_view text);
std::string utf8(std::u32string_view letters);
/// How many bytes at its start are UTF-8 without a NUL.
std::size_t valid_length(std::string_view text);
inline bool is_utf8(std::string_view text) { return valid_length(text) == text.size(); }
bool is_ascii(std::string_view text);
/// The composed form, so that an accent typed either way is the same text.
std::string composed(std::string_view text);

/// What a reader takes for one character each, by Unicode's rules.
std::vector<std::u32string_view> graphemes(std::u32string_view letters);
/// `part`, marked if need be so that it neither sets nor follows the direction of `whole`.
std::string isolated(const std::string& part, std::string_view whole);
std::string without_isolates(std::string text);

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
