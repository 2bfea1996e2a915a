#include "job/source.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>

#include "core/handle.hpp"
#include "core/words.hpp"

namespace puzzlebook {
namespace {

constexpr auto kNowhere = std::string_view::npos;

bool is_odd_space(char32_t letter) {
  return letter != U' ' && g_unichar_type(letter) == G_UNICODE_SPACE_SEPARATOR;
}

// Spaces and dashes that only look like YAML's become YAML's, where they shape the file.
std::string straightened(const std::string& text) {
  if (text.starts_with("```") || text.starts_with("~~~")) return {};
  if (g_str_is_ascii(text.c_str()) != 0) return text;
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

}  // namespace

std::string_view line_from(std::string_view text, std::size_t offset) {
  offset = std::min(offset, text.size());
  return text.substr(offset, text.find('\n', offset) - offset);
}

std::size_t key_length(std::string_view line) {
  const std::size_t first = line.find_first_not_of(" -");
  std::size_t end = first;
  while (end < line.size() &&
         (g_ascii_isalpha(line[end]) || line[end] == '_' || line[end] == '-')) {
    ++end;
  }
  return end > first && end < line.size() && line[end] == ':' ? end + 1 : 0;
}

std::size_t end_of_quoted(std::string_view text, std::size_t offset) {
  const char quote = text[offset];
  for (std::size_t at = offset + 1; at < text.size(); ++at) {
    if (quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''") {
      ++at;
    } else if (text[at] == quote) {
      return at + 1;
    }
  }
  return kNowhere;
}

std::string yaml_quoted(std::string_view text) {
  return '"' + replaced(replaced(std::string(text), "\\", "\\\\"), "\"", "\\\"") + '"';
}

std::shared_ptr<const Source> clean_source(std::string name, std::string_view bytes) {
  // YAML says that a byte order mark names the encoding.
  const bool wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  const std::string raw(bytes);
  gsize read = 0;
  gsize written = 0;
  const Handle<char, g_free> text(g_convert(raw.c_str(), static_cast<gssize>(raw.size()), "UTF-8",
                                            wide ? "UTF-16" : "UTF-8", &read, &written, nullptr));
  const std::string_view converted = text ? std::string_view(text.get(), written) : "";
  if (!text || read != raw.size() || !is_utf8(converted)) {
    const std::size_t offset = wide ? 0 : std::min(read, raw.find('\0'));
    throw Failure({std::make_shared<Source>(Source{std::move(name), wide ? "" : raw}), offset, 1},
                  "this file is not plain UTF-8 text",
                  "save it again as plain text, with the encoding UTF-8");
  }

  auto source = std::make_shared<Source>(Source{std::move(name), {}});
  Faults faults;
  for (const std::string& typed :
       split(replaced(replaced(std::string(converted), "\r\n", "\n"), "\r", "\n"), '\n')) {
    const std::string line = straightened(typed);
    const std::size_t content = line.find_first_not_of(" \t");
    const std::size_t tab = line.find('\t');
    const auto control = std::find_if(line.begin(), line.end(), [](char letter) {
      return g_ascii_iscntrl(letter) && letter != '\t';
    });
    const auto column = [&](std::size_t offset) {
      return Position{source, source->text.size() + offset, 1};
    };
    if (control != line.end()) {
      faults.add({column(control - line.begin()), "there is an invisible control character here",
                  "delete it"});
    } else if (content != kNowhere && tab < content && line[content] != '#') {
      faults.add({column(tab), "this line is indented with a tab",
                  "indent with spaces instead, two for each step"});
    }
    const bool blank = content == kNowhere;
    source->text.append(blank ? "" : tab < content ? replaced(line, "\t", " ") : line).append("\n");
  }
  faults.throw_if_any();
  return source;
}

Diagnostic unclosed_quote(Position quote) {
  const char mark = quote.source->text[quote.offset];
  return {std::move(quote), "this quote is never closed",
          fmt::format("end the text with a straight {} as well", mark)};
}

Diagnostic explain_syntax(const std::shared_ptr<const Source>& source, std::size_t offset,
                          std::string_view complaint) {
  const std::string_view text = source->text;
  offset = std::min(offset, text.size() - 1);
  const std::size_t failed_line = text.substr(0, offset).rfind('\n') + 1;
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
      const std::size_t end = end_of_quoted(value, 0);
      if (end == kNowhere) return unclosed_quote({source, at.offset, 1});
      const std::string rest = trimmed(value.substr(end));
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
    } else if ((value[0] == '|' || value[0] == '>') && bare.size() <= 3) {
      block_indent = line.find_first_not_of(" -");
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
