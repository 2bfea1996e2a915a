#include "job/repairs.hpp"

#include <algorithm>

#include "core/words.hpp"
#include "job/source.hpp"

namespace puzzlebook {
namespace {

constexpr auto kNowhere = std::string_view::npos;

bool is_odd_space(char32_t letter) { return letter > U'~' && is_space(letter); }

// Spaces and dashes that only look like YAML's become YAML's, where they shape the file.
std::string straightened(std::string_view text) {
  std::u32string line = code_points(text);
  std::erase_if(line, [](char32_t letter) { return letter == U'\uFEFF' || letter == U'\u200B'; });
  bool structural = true;
  for (std::size_t i = 0; i < line.size(); ++i) {
    char32_t& letter = line[i];
    const bool before_comment = i + 1 < line.size() && line[i + 1] == U'#';
    if (is_odd_space(letter) && (structural || before_comment)) letter = U' ';
    if (letter != U' ') structural = std::u32string_view(U":-–—•,[{").find(letter) != kNowhere;
  }
  const std::size_t first = line.find_first_not_of(U' ');
  if (first != kNowhere && std::u32string_view(U"–—•").find(line[first]) != kNowhere) {
    std::u32string listed = line;
    listed[first] = U'-';
    if (key_length(utf8(listed)) > 0) return utf8(listed);
  }
  return utf8(line);
}

bool indented_by_tab(std::string_view line) {
  return line.find('\t') < line.find_first_not_of(" \t");
}

// Whether text that the parser accepted was meant to shape the file.
bool is_misread(const Node& node, bool is_key = false) {
  if (node.kind != Node::kScalar) {
    return std::any_of(node.items.begin(), node.items.end(),
                       [](const NodeRef& item) { return is_misread(*item); }) ||
           std::any_of(node.entries.begin(), node.entries.end(), [](const Node::Entry& entry) {
             return is_misread(*entry.key, true) || is_misread(*entry.value);
           });
  }
  const std::string_view text = node.at.source->text;
  const std::size_t last = text.substr(0, node.at.offset).find_last_not_of(" \t-");
  const bool begins_line = last == kNowhere || text[last] == '\n';
  if (is_key && begins_line && indented_by_tab(line_before(text, node.at.offset))) return true;
  if (!node.plain || is_ascii(node.text)) return false;
  if (is_key || begins_line) {
    const std::string typed = node.text + (is_key ? ":" : "");
    return straightened(typed) != typed;
  }
  return trimmed(node.text) != node.text || node.text.find("\u00a0#") != kNowhere;
}

// Lines and columns stay where they were, and so does the text in a block.
std::shared_ptr<const Source> repaired(const Source& typed) {
  auto source = std::make_shared<Source>(Source{typed.name, {}});
  Faults faults;
  std::size_t block = kNowhere;
  for (const std::string& line : split(typed.text.substr(0, typed.text.size() - 1), '\n')) {
    std::string mended =
        line.starts_with("```") || line.starts_with("~~~") ? "" : straightened(line);
    const std::size_t indent = mended.find_first_not_of(' ');
    const std::size_t content = mended.find_first_not_of(" \t");
    if (content == kNowhere) {
      mended.clear();
    } else if (block != kNowhere && indent > block) {
      mended = std::string(indent, ' ') + (mended[indent] == '\t' ? "\t" : "") + trimmed(line);
    } else {
      if (indented_by_tab(mended) && mended[content] != '#') {
        const Position tab{source, source->text.size() + indent, 1};
        faults.add({tab, "this line is indented with a tab",
                    "indent with spaces instead, two for each step"});
      }
      std::replace(mended.begin(), mended.begin() + static_cast<std::ptrdiff_t>(content), '\t',
                   ' ');
      block = block_text_indent(mended);
    }
    source->text.append(mended).append("\n");
  }
  faults.throw_if_any();
  return source;
}

}  // namespace

NodeRef read_document(std::string name, std::string_view bytes) {
  const std::shared_ptr<const Source> source = decode_source(std::move(name), bytes);
  NodeRef root;
  try {
    root = parse_yaml(source);
  } catch (const Failure&) {
    // The second reading gives the fault again, if it is still there.
  }
  return root && !is_misread(*root) ? root : parse_yaml(repaired(*source));
}

}  // namespace puzzlebook
