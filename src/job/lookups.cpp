#include "job/lookups.hpp"

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "core/words.hpp"

#include "job/catalog.hpp"

namespace puzzlebook {
namespace fs = std::filesystem;
namespace {

bool is_emoji(const std::u32string& letters) {
  return !letters.empty() && letters.size() <= 8 && letters[0] > 0x2000 && is_symbol(letters[0]);
}

void read_report(const Node& node, Draft& draft) {
  constexpr std::size_t kMostReportMib = 32;
  const fs::path path = read_input(node, draft);
  const auto not_a_report = [&] {
    return Failure(node.at, fmt::format("'{}' is not the report of a book", path.string()),
                   "make one with: puzzlebook build earlier.yaml --report earlier.json");
  };
  bool found = false;
  bool wanted = false;
  // Each value is dropped as it is read, so a report costs no more memory than its text.
  using Json = nlohmann::json;
  const auto collect = [&](int depth, Json::parse_event_t event, const Json& value) {
    if (depth > 8) throw not_a_report();
    if (event == Json::parse_event_t::key) {
      found |= value == "pages";
      wanted = value == "fingerprint";
    } else if (wanted && event == Json::parse_event_t::value) {
      const std::string digits = value.is_string() ? value.get<std::string>() : "";
      std::uint64_t fingerprint = 0;
      if (std::from_chars(digits.data(), digits.data() + digits.size(), fingerprint, 16).ec !=
          std::errc{}) {
        throw not_a_report();
      }
      draft.job.avoid.insert(fingerprint);
    }
    return depth == 0 ||
           (event != Json::parse_event_t::value && event != Json::parse_event_t::object_end);
  };
  if (Json::parse(draft.inputs.read(path, kMostReportMib), collect, false).is_discarded() ||
      !found) {
    throw not_a_report();
  }
}

}  // namespace

std::string read_dated_text(const Node& node, const Draft& draft) {
  std::string text = read_text(node);
  for (const char* field : {"{Name}", "{NAME}"}) text = replaced(text, field, "{name}");
  for (const char* field : {"{date}", "{Date}", "{DATE}"})
    text = replaced(text, field, draft.job.date);
  return text;
}

// In quotes or in capitals, it is the word itself.
std::string read_text_or_none(const Node& node, const Draft& draft) {
  const std::string text = read_dated_text(node, draft);
  return node.plain && (node.text == "none" || node.text == "None") ? "" : text;
}

fs::path read_path(const Node& node, const Draft& draft) {
  // Checked as text, but not composed: a file's name must keep its own bytes.
  read_text(node);
  const std::string typed =
      replaced(replaced(read_scalar(node), "{date}", draft.job.date), "\\", "/");
  if (typed.empty()) throw Failure(node.at, "the file's name is missing");
  if (typed == "-") return typed;
  return typed.starts_with("~/") ? draft.inputs.home() / typed.substr(2) : draft.folder / typed;
}

fs::path read_input(const Node& node, Draft& draft) {
  fs::path path = read_path(node, draft);
  draft.job.inputs.push_back(path);
  if (draft.inputs.has(path)) return path;
  const std::string nearest =
      nearest_word(path.filename().string(), draft.inputs.names_in(path.parent_path()));
  throw Failure(node.at, fmt::format("there is no file '{}'", path.string()),
                nearest.empty() || nearest == path.filename()
                    ? "a path leads from the folder of the file that names it"
                    : fmt::format("did you mean '{}'?", nearest));
}

Picture read_picture(const Node& node, Draft& draft) {
  if (node.kind == Node::kMap) {
    if (node.entries.size() != 1 || plain_word(node.entries[0].key->text) != "text") {
      throw Failure(node.at, "this is not a picture", "for letters, write {text: MIA}");
    }
    std::string text = read_dated_text(*node.entries[0].value, draft);
    if (text.empty() || code_points(text).size() > 100) {
      throw Failure(node.entries[0].value->at, "a picture of text takes 1 to 100 characters");
    }
    return {Picture::kText, std::move(text)};
  }
  const std::string typed = read_scalar(node);
  if (typed.find_first_of("./\\") != std::string::npos)
    return {Picture::kFile, read_input(node, draft)};
  if (is_emoji(code_points(typed))) return {Picture::kEmoji, typed};
  const std::string word = plain_word(typed);
  if (word == "none" || word == "rectangle" || word == "square") return {};
  for (const NamedPicture& named : named_pictures()) {
    if (plain_word(named.name) == word) return named.picture;
  }
  const std::string nearest = nearest_word(typed, picture_words());
  throw Failure(node.at, fmt::format("unknown picture {}", in_quotes(typed)),
                !nearest.empty()
                    ? fmt::format("did you mean '{}'?", nearest)
                    : fmt::format("write a name from 'puzzlebook list shapes', an emoji, a "
                                  "picture's file, or {{text: {}}}",
                                  typed));
}

FontChoice read_font(const Node& node, Draft& draft) {
  const std::string typed = read_text(node);
  const std::string ending = plain_word(fs::path(typed).extension().string());
  for (const char* known : {".ttf", ".otf", ".ttc", ".woff", ".woff2"}) {
    if (ending == known) return {.file = read_input(node, draft)};
  }
  return {typed};
}

std::string read_theme(const Node& node) {
  const Words words = theme_words();
  const std::string& word = words[read_choice(node, "theme", words)];
  return word == "none" ? "" : word;
}

Size read_paper(const Node& node) {
  if (const auto size = read_dimensions(node)) return *size;
  Node named = node;
  for (const std::string_view prefix : {"us", "din"}) {
    if (plain_word(node.text).starts_with(prefix))
      named.text = plain_word(node.text).substr(prefix.size());
  }
  // A Cyrillic A looks the same on the screen.
  named.text = replaced(replaced(named.text, "А", "A"), "а", "a");
  return papers()[read_choice(named, "paper", paper_words())].size;
}

void read_reports_to_avoid(const Node& node, Draft& draft) {
  if (node.kind != Node::kList) return read_report(node, draft);
  for (const NodeRef& item : node.items) {
    draft.faults.attempt(item->at, [&] { read_report(*item, draft); });
  }
}

Words picture_words() { return names_of(named_pictures()); }
Words paper_words() { return names_of(papers()); }

Words shape_words() {
  Words words{"rectangle"};
  for (const NamedPicture& named : named_pictures()) {
    if (!named.as_shape.empty()) words.push_back(named.name);
  }
  return words;
}

Words theme_words() {
  Words words{"mixed", "none"};
  for (const Theme& theme : themes()) {
    if (std::find(words.begin(), words.end(), theme.family) == words.end())
      words.push_back(theme.family);
    words.push_back(theme.name);
  }
  return words;
}

}  // namespace puzzlebook
