#include "job/table.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "job/source.hpp"

namespace puzzlebook {
namespace {

constexpr auto kNowhere = std::string_view::npos;

char separator_of(std::string_view text, bool csv) {
  std::string unquoted;
  bool quoted = false;
  for (const char letter : text) {
    quoted ^= letter == '"';
    if (!quoted) unquoted += letter;
  }
  // A stray one in a single cell is no separator, so the one that is on most lines wins.
  const std::vector<std::string> lines = split(unquoted, '\n');
  char best = '\n';
  std::ptrdiff_t most = 0;
  for (const char separator : std::string_view(csv ? "\t;," : "\t")) {
    const auto count = std::count_if(lines.begin(), lines.end(), [&](const std::string& line) {
      return line.find(separator) != kNowhere;
    });
    if (count > most) best = separator;
    most = std::max(most, count);
  }
  return best;
}

// Where the quoted cell at `begin` closes, or npos if the cell is not one.
std::size_t closing_quote(std::string_view text, std::size_t begin, std::string_view enders) {
  if (text[begin] != '"') return kNowhere;
  std::size_t at = text.find('"', begin + 1);
  while (at != kNowhere && text[at + 1] == '"') at = text.find('"', at + 2);
  return at != kNowhere && enders.find(text[text.find_first_not_of(' ', at + 1)]) != kNowhere
             ? at
             : kNowhere;
}

}  // namespace

std::vector<Row> read_table(const std::shared_ptr<const Source>& source, bool csv) {
  const std::string_view text = source->text;
  // Excel's way to name the separator.
  const bool named = csv && text.starts_with("sep=") && text.find('\n') == 5;
  const std::string enders{named ? text[4] : separator_of(text, csv), '\n'};
  std::vector<Row> rows;
  Row row;
  for (std::size_t at = named ? 6 : 0; at < text.size();) {
    at = text.find_first_not_of(' ', at);
    const std::size_t quote = closing_quote(text, at, enders);
    const std::size_t end = text.find_first_of(enders, quote == kNowhere ? at : quote);
    const std::string cell =
        quote == kNowhere
            ? std::string(text.substr(at, end - at))
            : replaced(std::string(text.substr(at + 1, quote - at - 1)), "\"\"", "\"");
    row.push_back({composed(trimmed(replaced(replaced(cell, "\n", " "), "\t", " "))),
                   {source, at, end - at}});
    at = end + 1;
    if (text[end] != '\n') continue;
    // A list from a chat comes between code fences.
    if (!row[0].value.starts_with("```") &&
        std::any_of(row.begin(), row.end(), [](const Text& each) { return !each.value.empty(); }))
      rows.push_back(row);
    row.clear();
  }
  return rows;
}

}  // namespace puzzlebook
