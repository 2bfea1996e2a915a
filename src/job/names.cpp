#include "job/names.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "core/words.hpp"

#include "job/lookups.hpp"
#include "job/source.hpp"
#include "job/table.hpp"

namespace puzzlebook {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr std::size_t kLongestName = 200;  // in bytes

enum class Heading { kOther, kName, kFirstName, kLastName };

Heading heading_of(const Text& cell) {
  static const auto headings = [] {
    std::map<std::string, Heading> all;
    for (const auto& [heading, words] :
         {std::pair{Heading::kName,
                    "name names fullname student students pupil pupils child "
                    "children learner schüler schülerin nom élève nombre "
                    "alumno alumna имя фио ученик"},
          {Heading::kFirstName, "firstname first givenname forename vorname prénom prenom"},
          {Heading::kLastName,
           "lastname last surname familyname nachname nomdefamille apellido apellidos фамилия"}}) {
      for (const std::string& word : split(words, ' ')) all[word] = heading;
    }
    return all;
  }();
  std::string word = replaced(plain_word(cell.value), ":", "");
  for (const std::string_view whose : {"student", "pupil", "learner", "child", "'s", "’s"}) {
    if (word.starts_with(whose) && !headings.contains(word)) word.erase(0, whose.size());
  }
  const auto found = headings.find(word);
  return found == headings.end() ? Heading::kOther : found->second;
}

// Not a number, a date or an address.
bool may_be_name(const Text& cell) {
  return cell.value.find_first_not_of("0123456789.,/:-) ") != kNowhere &&
         cell.value.find('@') == kNowhere;
}

// Beside a first name, German's "Name" and French's "Nom" are the last; beside a last, "Nombre" is
// the first. So the three join in this order.
std::vector<std::size_t> columns_headed_as_names(Row row, const Row& next) {
  // "Student" may head their numbers.
  for (std::size_t i = 0; i < std::min(row.size(), next.size()); ++i) {
    if (!next[i].value.empty() && !may_be_name(next[i])) row[i] = {};
  }
  std::vector<std::size_t> columns;
  for (const Heading wanted : {Heading::kFirstName, Heading::kName, Heading::kLastName}) {
    const auto found = std::find_if(row.begin(), row.end(),
                                    [&](const Text& cell) { return heading_of(cell) == wanted; });
    if (found != row.end()) columns.push_back(found - row.begin());
  }
  if (columns.size() == 3) columns.erase(columns.begin() + 1);
  return columns;
}

std::size_t only_column_of_words(const std::vector<Row>& rows) {
  std::optional<std::size_t> column;
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (!may_be_name(row[i])) continue;
      if (column.value_or(i) != i) {
        throw Failure(row[i].at, "there are several columns, and none is headed as the names",
                      "add a first row with 'Name', or 'First name' and 'Last name', over them");
      }
      column = i;
    }
  }
  return column.value_or(0);
}

// "• Mia", "- Mia", "12. Mia".
std::string without_list_marker(const std::string& name) {
  const std::string first = name.substr(0, name.find(' '));
  const bool number = first.size() > 1 &&
                      first.find_first_not_of("0123456789") == first.size() - 1 &&
                      (first.ends_with('.') || first.ends_with(')'));
  return number || first == "•" || first == "-" || first == "*" || first == "–"
             ? trimmed(name.substr(first.size()))
             : name;
}

std::vector<Text> names_in(std::vector<Row> rows) {
  // A title may stand above the headings.
  constexpr std::size_t kMostRowsAbove = 5;
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < rows.size() && i <= kMostRowsAbove && columns.empty(); ++i) {
    columns = columns_headed_as_names(rows[i], i + 1 < rows.size() ? rows[i + 1] : Row{});
    if (!columns.empty())
      rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(i) + 1);
  }
  if (columns.empty()) columns = {only_column_of_words(rows)};
  std::vector<Text> names;
  for (const Row& row : rows) {
    Text name;
    for (const std::size_t column : columns) {
      if (column >= row.size()) continue;
      name = {trimmed(name.value + " " + row[column].value), name.at.otherwise(row[column].at)};
    }
    if (name.value.size() > kLongestName) throw Failure(name.at, "this is too long for a name");
    names.push_back({without_list_marker(name.value), name.at});
  }
  if (!names.empty() && plain_word(names.back().value) == "total") names.pop_back();
  return names;
}

// Nothing if the value is a name rather than a file's.
std::optional<std::vector<Text>> names_from_file(const Node& node, Draft& draft) {
  static const std::set<std::string> unread{".xlsx", ".xls", ".ods", ".numbers",
                                            ".docx", ".doc", ".rtf", ".pdf"};
  const std::string typed = read_text(node);
  const std::string ending = plain_word(std::filesystem::path(typed).extension().string());
  if (typed.find('\n') != kNowhere) return std::nullopt;
  if (unread.contains(ending)) {
    throw Failure(node.at, fmt::format("names cannot be read from a {} file", ending),
                  "save it as CSV UTF-8, or as plain text with one name a line");
  }
  if (ending != ".txt" && ending != ".csv" && ending != ".tsv") return std::nullopt;
  const std::filesystem::path path = read_input(node, draft);
  const std::string bytes = blaming(node.at, [&] { return draft.inputs.read(path, kMostJobMib); });
  return names_in(read_table(decode_source(path.string(), bytes), ending == ".csv"));
}

std::vector<Text> pasted_names(const Node& node) {
  const std::string block = read_text(node);
  // Without a |, YAML joins pasted lines into one, so they are taken as they were typed.
  const std::string_view typed =
      std::string_view(node.at.source->text).substr(node.at.offset, node.at.length);
  const std::string_view lines = node.plain && typed.find('\n') != kNowhere ? typed
                                 : typed.starts_with('>') ? typed.substr(line_from(typed, 0).size())
                                                          : block;
  if (node.plain && lines.find('\n') == kNowhere && block.find_first_of(",;") != kNowhere) {
    throw Failure(node.at, "is this one name or several?",
                  fmt::format("write [{}] for several, or put one name in quotes",
                              replaced(block, ";", ",")));
  }
  std::vector<Text> names;
  for (const std::string& line : split(lines, '\n'))
    names.push_back({composed(replaced(trimmed(line), "\t", " ")), node.at});
  return names;
}

}  // namespace

std::vector<Text> read_names(const Node& node, Draft& draft) {
  std::vector<Text> names;
  Faults faults;
  for (const Node* item : list_of_groups(node)) {
    faults.attempt(item->at, [&] {
      std::optional<std::vector<Text>> more = names_from_file(*item, draft);
      if (!more)
        more = item == &node ? pasted_names(node) : std::vector{Text{read_text(*item), item->at}};
      names.insert(names.end(), more->begin(), more->end());
    });
    if (names.size() > kMostPuzzles * 2) break;  // the book's limit refuses these
  }
  faults.throw_if_any();
  std::erase_if(names, [](const Text& name) { return name.value.empty(); });
  if (names.empty())
    throw Failure(node.at, "there are no names here", "write [Mia, Leo], or remove the key");
  return names;
}

}  // namespace puzzlebook
