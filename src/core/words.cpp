#include "core/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include "core/handle.hpp"

namespace puzzlebook {
namespace {

constexpr char32_t kReplacement = U'\uFFFD';
constexpr std::string_view kIsolate = "\u2068";
constexpr std::string_view kEndOfIsolate = "\u2069";

const utf8proc_property_t& properties(char32_t letter) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(letter));
}

bool is_among(char32_t letter, utf8proc_category_t first, utf8proc_category_t last) {
  return properties(letter).category >= first && properties(letter).category <= last;
}

// The first code point and its length, which is 0 if the bytes are not valid text.
std::pair<char32_t, std::size_t> first_code_point(std::string_view text) {
  utf8proc_int32_t letter = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &letter);
  if (length < 1 || letter == 0) return {kReplacement, 0};
  return {letter, length};
}

bool has_right_to_left(std::string_view text) {
  const std::u32string letters = code_points(text);
  return std::any_of(letters.begin(), letters.end(), [](char32_t letter) {
    return properties(letter).bidi_class == UTF8PROC_BIDI_CLASS_R ||
           properties(letter).bidi_class == UTF8PROC_BIDI_CLASS_AL;
  });
}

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

bool is_blank(char32_t letter) { return is_space(letter) || letter == U'\u200B'; }

}  // namespace

bool is_space(char32_t letter) {
  return is_among(letter, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP) ||
         std::u32string_view(U"\t\n\r\f").find(letter) != std::u32string_view::npos;
}
bool is_digit(char32_t letter) { return properties(letter).category == UTF8PROC_CATEGORY_ND; }
bool is_symbol(char32_t letter) { return properties(letter).category == UTF8PROC_CATEGORY_SO; }
bool is_invisible(char32_t letter) {
  return properties(letter).ignorable != 0 || properties(letter).category == UTF8PROC_CATEGORY_CF;
}
char32_t lower_case(char32_t letter) {
  return utf8proc_tolower(static_cast<utf8proc_int32_t>(letter));
}

std::u32string code_points(std::string_view text) {
  std::u32string letters;
  while (!text.empty()) {
    const auto [letter, length] = first_code_point(text);
    letters.push_back(letter);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return letters;
}

std::string utf8(std::u32string_view letters) {
  std::string text;
  for (const char32_t letter : letters) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(
        bytes.begin(),
        bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(letter), bytes.data()));
  }
  return text;
}

std::size_t valid_length(std::string_view text) {
  std::size_t at = 0;
  for (std::size_t length = 1; at < text.size() && length > 0; at += length)
    length = first_code_point(text.substr(at)).second;
  return at;
}

bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](unsigned char byte) { return byte < 0x80; });
}

std::string composed(std::string_view text) {
  const Handle<utf8proc_uint8_t, std::free> normal(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(utf8(code_points(text)).c_str())));
  if (!normal) throw std::bad_alloc();
  return reinterpret_cast<const char*>(normal.get());
}

std::vector<std::u32string_view> graphemes(std::u32string_view letters) {
  std::vector<std::u32string_view> all;
  utf8proc_int32_t state = 0;
  for (std::size_t begin = 0, end = 1; end <= letters.size(); ++end) {
    if (end < letters.size() &&
        !utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(letters[end - 1]),
                                          static_cast<utf8proc_int32_t>(letters[end]), &state))
      continue;
    all.push_back(letters.substr(begin, end - begin));
    begin = end;
  }
  return all;
}

std::vector<std::string> letters_in(std::string_view word) {
  std::vector<std::string> letters;
  for (const char32_t letter : code_points(word)) {
    const bool attached =
        is_among(letter, UTF8PROC_CATEGORY_MN, UTF8PROC_CATEGORY_ME) || is_invisible(letter);
    if (letters.empty() || !attached) letters.emplace_back();
    letters.back() += utf8({&letter, 1});
  }
  return letters;
}

std::string isolated(const std::string& part, std::string_view whole) {
  return has_right_to_left(part) || has_right_to_left(whole)
             ? fmt::format("{}{}{}", kIsolate, part, kEndOfIsolate)
             : part;
}

std::string without_isolates(std::string text) {
  return replaced(replaced(std::move(text), kIsolate, ""), kEndOfIsolate, "");
}

std::string printable(std::string_view text) {
  std::u32string letters = code_points(text);
  for (char32_t& letter : letters) {
    if (properties(letter).category == UTF8PROC_CATEGORY_CC)
      letter = is_space(letter) ? U' ' : kReplacement;
  }
  return utf8(letters);
}

int terminal_width(std::string_view text) {
  int width = 0;
  for (const char32_t letter : code_points(text)) width += properties(letter).charwidth;
  return width;
}

std::string trimmed(std::string_view text) {
  const std::u32string all = code_points(text);
  std::u32string_view letters = all;
  while (!letters.empty() && is_blank(letters.front())) letters.remove_prefix(1);
  while (!letters.empty() && is_blank(letters.back())) letters.remove_suffix(1);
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
    const bool joiner = letter == U'_' || properties(letter).category == UTF8PROC_CATEGORY_PD;
    if (!joiner && !is_blank(letter)) plain.push_back(lower_case(letter));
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
