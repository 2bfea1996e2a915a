#include "job/syntax_errors.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/words.hpp"
#include "job/source.hpp"

namespace puzzlebook {
namespace {

constexpr auto kNowhere = std::string_view::npos;

}  // namespace

Diagnostic unclosed_quote(Position quote) {
  const char mark = quote.source->text[quote.offset];
  return {std::move(quote), "this quote is never closed",
          fmt::format("end the text with a straight {} as well", mark)};
}

Diagnostic explain_syntax(const std::shared_ptr<const Source>& source, std::size_t offset,
                          std::string_view complaint) {
  const std::string_view text = source->text;
  offset = std::min(offset, text.size() - 1);
  const std::size_t failed_line = offset - line_before(text, offset).size();
  // The cause is often above the line at which the parser gave up.
  std::size_t block_indent = kNowhere;
  for (std::size_t begin = 0; begin <= failed_line; begin += line_from(text, begin).size() + 1) {
    const std::string_view line = line_from(text, begin);
    const std::size_t indent = line.find_first_not_of(' ');
    if (indent == kNowhere || (block_indent != kNowhere && indent > block_indent)) continue;
    block_indent = kNowhere;
    const std::size_t key = key_length(line);
    if (key == 0) continue;
    const std::string name(line.substr(0, key).substr(line.find_first_not_of(" -")));
    const std::size_t gap = line.find_first_not_of(' ', key);
    if (gap == kNowhere || line[gap] == '#') continue;
    const std::string_view value = line.substr(gap);
    const Position at{source, begin + gap, value.size()};
    if (gap == key) {
      return {at, "a space is missing after the colon", fmt::format("write {} {}", name, value)};
    }
    const auto needs_quotes = [&](std::string_view why, std::string_view words) {
      return Diagnostic{
          at, std::string(why),
          fmt::format("put the text in straight quotes: {} {}", name, yaml_quoted(words))};
    };
    const std::string bare = trimmed(value.substr(0, value.find(" #")));
    if (value[0] == '"' || value[0] == '\'') {
      const std::size_t end =
          end_of_quoted(text, at.offset, static_cast<int>(line.find_first_not_of(" -")));
      if (end == kNowhere) return unclosed_quote({source, at.offset, 1});
      if (end > at.offset + value.size()) {
        begin = end - line_before(text, end).size();
        continue;
      }
      const std::string rest = trimmed(line_from(text, end));
      if (!rest.empty() && rest[0] != '#' && rest[0] != ',' && rest[0] != '}') {
        const bool wrapped = bare.size() > 1 && bare.back() == value[0];
        return needs_quotes("the text goes on after its closing quote",
                            wrapped ? bare.substr(1, bare.size() - 2) : bare);
      }
    } else if (value[0] == '[' || value[0] == '{') {
      const char closer = value[0] == '[' ? ']' : '}';
      const bool closed = bare.find(closer) != kNowhere;
      if (closed && bare.back() != closer && bare.back() != ',') {
        return needs_quotes(
            fmt::format("text cannot begin with {} unless it is in quotes", value[0]), bare);
      }
      if (!closed && complaint.find("flow") != kNowhere) {
        const bool hidden = value.find(closer) != kNowhere;
        return {{source, at.offset, 1},
                fmt::format("this {} is never closed", value[0]),
                hidden ? "a # starts a comment, so put the value that has one in quotes"
                       : fmt::format("add {} after the last item", closer)};
      }
    } else if (block_text_indent(line) != kNowhere) {
      block_indent = block_text_indent(line);
    } else if (begin == failed_line && complaint.find("anchor is not defined") == kNowhere) {
      if (bare.find(": ") != kNowhere || bare.ends_with(':')) {
        return needs_quotes("a colon inside text is taken for a new key", bare);
      }
      if (std::string_view("*@`%&!|>-?,]}").find(value[0]) != kNowhere) {
        return needs_quotes(
            fmt::format("text cannot begin with {} unless it is in quotes", value[0]), bare);
      }
    }
  }
  const Position at{source, offset, 1};
  if (complaint.find("anchor is not defined") != kNowhere) {
    return {at, "a * refers to a name that no & has defined", "if this is text, put it in quotes"};
  }
  if (complaint.find("escape") != kNowhere || complaint.find("hex") != kNowhere) {
    return {at, "a backslash has a special meaning inside double quotes",
            "use single quotes, or / in a path"};
  }
  if (complaint.find("flow") != kNowhere) {
    return {at, "the brackets or commas of a list do not match up",
            "close each [ and {, and put any text with , : # or { } in quotes"};
  }
  return {at, "this line does not fit with the ones above it",
          "write 'key: value', and indent the keys of one group by the same number of spaces"};
}

}  // namespace puzzlebook
