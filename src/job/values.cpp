#include "job/values.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <locale>
#include <map>
#include <sstream>

#include "core/words.hpp"
#include "job/source.hpp"

namespace puzzlebook {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";
constexpr std::size_t kLongestText = 20'000;

// A word processor turns the quotes around a value into curly ones, which YAML takes for text.
std::string without_curly_quotes(const std::string& text) {
  for (const auto& [open, close] : {std::pair{"“", "”"}, {"‘", "’"}, {"„", "“"}, {"”", "”"}}) {
    constexpr std::size_t kBytes = 3;
    if (text.size() >= 2 * kBytes && text.starts_with(open) && text.ends_with(close)) {
      std::string inner = text.substr(kBytes, text.size() - 2 * kBytes);
      if (inner.find(open) == kNowhere) return inner;
    }
  }
  return text;
}

// Lower case, without spaces, and with one sign for "by".
std::string figures(const Node& node) {
  std::u32string letters;
  for (const char32_t letter : code_points(read_scalar(node))) {
    if (is_space(letter)) {
      // "1 5" must not become 15.
      if (!letters.empty() && is_digit(letters.back())) letters += U' ';
      continue;
    }
    if (!letters.empty() && letters.back() == U' ' && !is_digit(letter)) letters.pop_back();
    const char32_t lower = lower_case(letter);
    letters += std::u32string_view(U"×*х✕").find(lower) != kNowhere ? U'x' : lower;
  }
  return replaced(utf8(letters), "by", "x");
}

struct Quantity {
  double number;
  std::string unit;
};

std::optional<Quantity> quantity(const std::string& text) {
  const std::size_t end = std::min(text.find_first_not_of("0123456789.,"), text.size());
  std::istringstream digits(replaced(text.substr(0, end), ",", "."));
  digits.imbue(std::locale::classic());
  double number = 0;
  if (!(digits >> number) || !digits.eof() || number > 1e9) return std::nullopt;
  return Quantity{number, text.substr(end)};
}

Length length_of(const Node& node, const std::optional<Quantity>& typed, std::string_view example) {
  static const std::map<std::string, double> units{
      {"mm", mm(1)},   {"мм", mm(1)},   {"cm", mm(10)},    {"см", mm(10)},
      {"pt", 1},       {"in", inch(1)}, {"inch", inch(1)}, {"inches", inch(1)},
      {"\"", inch(1)}, {"”", inch(1)},  {"″", inch(1)},    {"''", inch(1)}};
  if (typed && typed->unit.empty()) {
    if (typed->number == 0) return {};
    throw Failure(node.at, fmt::format("{} needs a unit", in_quotes(node.text)),
                  fmt::format("write {0}mm, {0}cm, {0}in or {0}pt", read_scalar(node)));
  }
  if (!typed || !units.contains(typed->unit)) {
    not_a(node, "a length", fmt::format("write it with mm, cm, in or pt, as in {}", example));
  }
  const double points = typed->number * units.at(typed->unit);
  if (points > inch(200)) not_a(node, "a length that fits a PDF page", "the limit is 200in");
  return {points};
}

}  // namespace

void not_a(const Node& node, std::string_view what, std::string hint) {
  const std::string typed = node.kind == Node::kScalar ? in_quotes(node.text) : "this";
  if (node.text.find(", ") != kNowhere)
    hint = fmt::format("a list stands in brackets: [{}]", node.text);
  throw Failure(node.at, fmt::format("{} is not {}", typed, what), std::move(hint));
}

std::optional<std::uint64_t> whole_number(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::vector<std::string> pair_of(const Node& node, char separator) {
  if (is_number_pair(node)) return {node.items[0]->text, node.items[1]->text};
  return split(figures(node), separator);
}

std::string read_scalar(const Node& node) {
  if (node.kind == Node::kEmpty) {
    if (node.comment.size() > 1 && node.comment[1] != ' ') {
      throw Failure(node.at, "the value is missing, because # starts a comment",
                    "put it in quotes: " + yaml_quoted(node.comment));
    }
    throw Failure(node.at, "the value is missing", "write one after the colon, or remove the line");
  }
  // To YAML, a bare {name} is a group with one empty key.
  if (node.kind == Node::kMap && node.entries.size() == 1 &&
      node.entries[0].value->kind == Node::kEmpty && node.at.source->text[node.at.offset] == '{') {
    return "{" + node.entries[0].key->text + "}";
  }
  if (node.kind != Node::kScalar) {
    throw Failure(node.at,
                  fmt::format("one value belongs here, not a {}",
                              node.kind == Node::kList ? "list" : "group of keys"),
                  "if this is text, put it in quotes");
  }
  const std::string text = trimmed(node.text);
  return node.plain ? without_curly_quotes(text) : text;
}

std::string read_text(const Node& node) {
  const std::string text = read_scalar(node);
  if (node.idle_anchor) {
    throw Failure(node.at, "the word before this is lost, because & marks an anchor",
                  "put the whole text in quotes, or remove the unused anchor");
  }
  // "Book # 2" is text, while a comment that stands well apart is one even if it begins with a
  // number.
  const bool adjoins =
      !node.comment.empty() && node.at.source->text[node.at.offset + node.at.length + 1] == '#';
  const std::size_t after_sign = node.comment.find_first_not_of("# ");
  if (after_sign != kNowhere &&
      (after_sign == 1 || (adjoins && is_digit(node.comment[after_sign])) ||
       (node.text.starts_with("“") && !node.text.ends_with("”")))) {
    throw Failure(node.at, "the text would stop at #, which starts a comment",
                  "put it in straight quotes: " +
                      yaml_quoted(without_curly_quotes(node.text + " " + node.comment)));
  }
  if (text.size() > kLongestText * 4 || code_points(text).size() > kLongestText) {
    throw Failure(node.at,
                  fmt::format("this text is longer than the limit of {} characters", kLongestText),
                  "spread it over several sections");
  }
  return composed(replaced(text, "\t", " "));
}

void unknown_word(const Node& node, std::string_view what, const Words& words) {
  const std::string typed = read_scalar(node);
  const std::string nearest = nearest_word(typed, words);
  throw Failure(node.at, fmt::format("unknown {} {}", what, in_quotes(typed)),
                !nearest.empty() ? fmt::format("did you mean '{}'?", nearest)
                : typed.find(',') != kNowhere
                    ? fmt::format("a list stands in brackets: [{}]", typed)
                : words.size() > 16 ? fmt::format("'puzzlebook list {}s' shows them all", what)
                                    : "write " + one_of(words));
}

std::size_t read_choice(const Node& node, std::string_view what, const Words& words) {
  const std::string typed = plain_word(read_scalar(node));
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (plain_word(words[i]) == typed) return i;
  }
  unknown_word(node, what, words);
}

std::optional<bool> as_flag(const Node& node) {
  if (node.kind != Node::kScalar) return std::nullopt;
  const std::string word = plain_word(read_scalar(node));
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off" || word == "none") return false;
  return std::nullopt;
}

bool read_flag(const Node& node) {
  read_scalar(node);
  if (const auto flag = as_flag(node)) return *flag;
  not_a(node, "true or false", "write true or false");
}

int read_count(const Node& node, int least, int most) {
  const auto number = whole_number(read_scalar(node));
  if (!number || *number < static_cast<unsigned>(least) || *number > static_cast<unsigned>(most)) {
    not_a(node, fmt::format("a whole number from {} to {}", least, most), "");
  }
  return static_cast<int>(*number);
}

std::uint64_t read_seed(const Node& node) {
  if (const auto number = whole_number(read_scalar(node))) return *number;
  not_a(node, "a seed", "write a whole number from 0 to 18446744073709551615");
}

double read_share(const Node& node) {
  const auto typed = quantity(figures(node));
  if (typed && typed->unit == "%" && typed->number <= 100) return typed->number / 100;
  if (typed && typed->unit.empty() && typed->number <= 1) return typed->number;
  not_a(node, "a share", "write 0 to 1, or 0% to 100%");
}

Length read_length(const Node& node) { return length_of(node, quantity(figures(node)), "15mm"); }

std::optional<Size> read_dimensions(const Node& node) {
  const std::vector<std::string> parts = split(figures(node), 'x');
  auto width = quantity(parts.front());
  if (!width) return std::nullopt;
  const auto height = parts.size() == 2 ? quantity(parts.back()) : std::nullopt;
  if (height && width->unit.empty()) width->unit = height->unit;
  const Size size{length_of(node, height ? width : height, "8.5x11in").points,
                  length_of(node, height, "8.5x11in").points};
  if (std::min(size.width, size.height) < mm(40)) {
    not_a(node, "large enough for a page", "each side needs 40mm or more");
  }
  return size;
}

bool is_number_pair(const Node& node) {
  return node.items.size() == 2 &&
         std::all_of(node.items.begin(), node.items.end(), [](auto& item) {
           return !item->text.empty() && item->text.find_first_not_of(kDigits) == kNowhere;
         });
}

GridSize read_grid_size(const Node& node) {
  constexpr std::uint64_t kLongestSide = 100'000;
  const std::vector<std::string> parts = pair_of(node, 'x');
  const auto columns = whole_number(parts.front());
  const auto rows = whole_number(parts.back());
  if (parts.size() > 2 || !columns || !rows || *columns == 0 || *rows == 0) {
    not_a(node, "a size", "write COLUMNSxROWS, each 1 or more, as in 15x20");
  }
  if (std::max(*columns, *rows) > kLongestSide || *columns * *rows > kMostCells) {
    throw Failure(node.at, fmt::format("{}x{} is too large", *columns, *rows),
                  fmt::format("the limit is {} cells, as in 10000x10000, and {} on a side",
                              kMostCells, kLongestSide));
  }
  return {static_cast<int>(*columns), static_cast<int>(*rows)};
}

Color read_color(const Node& node) {
  static const std::vector<std::pair<std::string, std::string>> named{
      {"black", "000000"}, {"grey", "808080"},   {"gray", "808080"},   {"white", "ffffff"},
      {"red", "e53935"},   {"orange", "f57c00"}, {"yellow", "fbc02d"}, {"green", "2e8b3d"},
      {"teal", "00838f"},  {"blue", "1e63c8"},   {"navy", "1a2a66"},   {"purple", "7b2fa2"},
      {"pink", "e8559a"},  {"brown", "795230"}};
  // Unquoted, #336699 is a comment to YAML, and a colour to everyone else.
  const bool commented =
      node.kind == Node::kEmpty && node.comment.size() > 1 && node.comment[1] != ' ';
  std::string digits =
      commented ? node.comment.substr(0, node.comment.find(' ')) : plain_word(read_scalar(node));
  Words names;
  for (const auto& [name, hex] : named) {
    names.push_back(name);
    if (digits == name) digits = hex;
  }
  if (digits.starts_with('#')) digits.erase(0, 1);
  if ((digits.size() != 3 && digits.size() != 6) ||
      digits.find_first_not_of("0123456789abcdefABCDEF") != kNowhere) {
    const std::string nearest = nearest_word(digits, names);
    not_a(node, "a colour",
          nearest.empty() ? "write \"#336699\", " + one_of(names)
                          : fmt::format("did you mean '{}'?", nearest));
  }
  const std::size_t width = digits.size() / 3;
  const auto channel = [&](std::size_t i) {
    return std::stoi(digits.substr(i * width, width), nullptr, 16) / (width == 1 ? 15.0 : 255.0);
  };
  return {channel(0), channel(1), channel(2)};
}

Color read_ink(const Node& node) {
  const Color color = read_color(node);
  if (color.lightness() > 0.9) {
    throw Failure(node.at, "this colour is too pale to see on paper", "choose a darker one");
  }
  return color;
}

double read_age(const Node& node) {
  const std::string word = plain_word(read_scalar(node));
  if (word == "teen" || word == "teens") return kTeen;
  if (word == "adult" || word == "adults") return kAdult;
  const auto typed = quantity(figures(node));
  const bool in_years = typed && (typed->unit.empty() || typed->unit.starts_with("year"));
  if (!in_years || typed->number < 3 || typed->number > 12) {
    not_a(node, "an age that puzzles are sized for", "write 3 to 12, teen or adult");
  }
  return typed->number;
}

const Words& level_words() {
  static const Words words{"easiest", "easy", "medium", "hard", "hardest"};
  return words;
}

double read_level(const Node& node) {
  const auto stars = quantity(figures(node));
  if (stars && stars->unit.empty() && stars->number >= kEasiest && stars->number <= kHardest) {
    return stars->number;
  }
  return kEasiest + static_cast<double>(read_choice(node, "difficulty", level_words()));
}

std::vector<Node> ramp_ends(const Node& node, bool dash_means_to) {
  if (node.kind != Node::kScalar) return {};
  std::u32string letters = code_points(read_scalar(node));
  for (char32_t& letter : letters) {
    letter = is_space(letter) ? U' ' : lower_case(letter);
  }
  const std::string text = utf8(letters);
  for (const std::string_view joiner : {" to ", "–", "..", dash_means_to ? "-" : " - "}) {
    const std::size_t at = text.find(joiner);
    if (at == kNowhere || at == 0) continue;
    std::vector<Node> ends(2, node);
    ends[0].text = trimmed(text.substr(0, at));
    ends[1].text = trimmed(text.substr(at + joiner.size()));
    return ends;
  }
  return {};
}

}  // namespace puzzlebook
