#include "core/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glib.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/handle.hpp"

namespace puzzlebook {
namespace {

using GlibText = Handle<char, g_free>;

// Edits from one word to the other, where swapping two neighbours counts as one.
std::size_t edit_distance(const std::string& a, const std::string& b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

bool is_space(char32_t letter) { return g_unichar_isspace(letter) != 0 || letter == U'\u200B'; }

}  // namespace

std::u32string code_points(std::string_view text) {
  if (text.empty()) return {};
  const GlibText valid(g_utf8_make_valid(text.data(), static_cast<gssize>(text.size())));
  std::u32string letters;
  for (const char* at = valid.get(); *at != 0; at = g_utf8_next_char(at)) {
    letters.push_back(g_utf8_get_char(at));
  }
  return letters;
}

std::string utf8(std::u32string_view letters) {
  std::string text;
  for (const char32_t letter : letters) {
    std::array<char, 6> bytes{};
    text.append(bytes.data(), g_unichar_to_utf8(letter, bytes.data()));
  }
  return text;
}

bool is_utf8(std::string_view text) {
  return g_utf8_validate_len(text.data(), text.size(), nullptr) != 0;
}

std::string composed(std::string_view text) {
  return GlibText(g_utf8_normalize(utf8(code_points(text)).c_str(), -1, G_NORMALIZE_NFC)).get();
}

std::vector<std::string> letters_in(std::string_view word) {
  std::vector<std::string> letters;
  for (const char32_t letter : code_points(word)) {
    const bool attached = g_unichar_ismark(letter) != 0 || g_unichar_iszerowidth(letter) != 0;
    if (letters.empty() || !attached) letters.emplace_back();
    letters.back() += utf8({&letter, 1});
  }
  return letters;
}

std::string printable(std::string_view text) {
  std::u32string letters = code_points(text);
  for (char32_t& letter : letters) {
    if (g_unichar_iscntrl(letter) != 0) letter = is_space(letter) ? U' ' : U'\uFFFD';
  }
  return utf8(letters);
}

int terminal_width(std::string_view text) {
  int width = 0;
  for (const char32_t letter : code_points(text)) {
    if (g_unichar_iszerowidth(letter) == 0) width += g_unichar_iswide(letter) != 0 ? 2 : 1;
  }
  return width;
}

std::string trimmed(std::string_view text) {
  const std::u32string all = code_points(text);
  std::u32string_view letters = all;
  while (!letters.empty() && is_space(letters.front())) letters.remove_prefix(1);
  while (!letters.empty() && is_space(letters.back())) letters.remove_suffix(1);
  return utf8(letters);
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t to = std::min(text.find(separator, from), text.size());
    parts.emplace_back(text.substr(from, to - from));
    from = to + 1;
  }
  return parts;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  std::size_t found = text.find(from);
  if (found == std::string::npos) return text;
  std::string result;
  std::size_t done = 0;
  for (; found != std::string::npos; found = text.find(from, done)) {
    result.append(text, done, found - done).append(to);
    done = found + from.size();
  }
  return result.append(text, done);
}

std::string plain_word(std::string_view text) {
  std::u32string plain;
  for (const char32_t letter : code_points(text)) {
    const bool joiner = letter == U'_' || g_unichar_type(letter) == G_UNICODE_DASH_PUNCTUATION;
    if (!joiner && !is_space(letter)) plain.push_back(g_unichar_tolower(letter));
  }
  return replaced(replaced(utf8(plain), "colour", "color"), "centre", "center");
}

std::string nearest_word(std::string_view word, const std::vector<std::string>& candidates) {
  const std::string typed = plain_word(word);
  if (typed.size() > 40) return {};
  // Other words for the same thing, which no count of edits would find.
  static const std::map<std::string, std::string> meant{
      {"hexagon", "hex"},       {"hexagonal", "hex"}, {"circle", "polar"},
      {"circular", "polar"},    {"round", "polar"},   {"level", "difficulty"},
      {"solutions", "answers"}, {"mazes", "count"},   {"dinosaur", "brontosaurus"},
      {"english", "en"},        {"russian", "ru"},    {"german", "de"},
      {"french", "fr"},         {"spanish", "es"}};
  if (const auto other = meant.find(typed);
      other != meant.end() && std::count(candidates.begin(), candidates.end(), other->second) > 0) {
    return other->second;
  }
  std::string nearest;
  std::size_t least = std::max<std::size_t>(typed.size(), 3) / 3 + 1;
  for (const std::string& candidate : candidates) {
    const std::size_t distance = edit_distance(typed, plain_word(candidate));
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string one_of(const std::vector<std::string>& words) {
  if (words.size() < 2) return words.empty() ? "" : words.front();
  return fmt::format("{} or {}", fmt::join(words.begin(), words.end() - 1, ", "), words.back());
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 70;
  const std::u32string letters = code_points(text);
  return "'" + utf8(letters.substr(0, kLongest)) + (letters.size() > kLongest ? "…'" : "'");
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace puzzlebook
