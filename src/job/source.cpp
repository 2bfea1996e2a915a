#include "job/source.hpp"

#include <iconv.h>

#include <algorithm>

#include "core/handle.hpp"
#include "core/words.hpp"

namespace puzzlebook {
namespace {

constexpr auto kNowhere = std::string_view::npos;

bool is_lower(char letter) { return letter >= 'a' && letter <= 'z'; }

// It ends in an invalid byte where the input stops being UTF-16.
std::string from_utf16(std::string bytes) {
  std::string text(2 * bytes.size(), '\0');
  char* from = bytes.data();
  char* to = text.data();
  std::size_t unread = bytes.size();
  std::size_t spare = text.size();
  const Handle<std::remove_pointer_t<iconv_t>, iconv_close> converter(
      iconv_open("UTF-8", "UTF-16"));
  iconv(converter.get(), &from, &unread, &to, &spare);
  text.resize(text.size() - spare);
  return unread == 0 ? text : text + "\xFF";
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
         (is_lower(static_cast<char>(line[end] | 0x20)) || line[end] == '_' || line[end] == '-')) {
    ++end;
  }
  return end > first && end < line.size() && line[end] == ':' ? end + 1 : 0;
}

std::string_view line_before(std::string_view text, std::size_t offset) {
  const std::string_view above = text.substr(0, offset);
  return above.substr(above.rfind('\n') + 1);
}

std::size_t block_text_indent(std::string_view line) {
  const std::string bare = trimmed(line.substr(0, line.find(" #")));
  const std::size_t sign = bare.find_last_not_of("+-123456789");
  if (sign == kNowhere || sign < 2 || (bare[sign] != '|' && bare[sign] != '>')) return kNowhere;
  const char before = bare[bare.find_last_not_of(' ', sign - 1)];
  return before == ':' ? line.find_first_not_of(" -") : before == '-' ? line.find('-') : kNowhere;
}

std::size_t end_of_quoted(std::string_view text, std::size_t offset, int indent) {
  const char quote = text[offset];
  for (std::size_t at = offset + 1; at < text.size(); ++at) {
    if (quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''") {
      ++at;
    } else if (text[at] == quote) {
      return at + 1;
    } else if (text[at] == '\n') {
      const std::string_view line = line_from(text, at + 1);
      if (key_length(line) > 0 && static_cast<int>(line.find_first_not_of(' ')) <= indent &&
          is_lower(line[line.find_first_not_of(" -")])) {
        break;
      }
    }
  }
  return kNowhere;
}

std::string yaml_quoted(std::string_view text) {
  return '"' + replaced(replaced(std::string(text), "\\", "\\\\"), "\"", "\\\"") + '"';
}

std::shared_ptr<const Source> decode_source(std::string name, std::string_view bytes) {
  // YAML says that a byte order mark names the encoding.
  const bool wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  const std::string converted = wide ? from_utf16(std::string(bytes)) : std::string(bytes);
  if (!is_utf8(converted)) {
    throw Failure(
        {std::make_shared<Source>(Source{std::move(name), converted}), valid_length(converted), 1},
        "this file is not plain UTF-8 text",
        "save it again as plain text with the encoding UTF-8, or from a spreadsheet as 'CSV "
        "UTF-8'");
  }

  const std::size_t mark = converted.starts_with("\uFEFF") ? 3 : 0;
  auto source = std::make_shared<Source>(Source{
      std::move(name), replaced(replaced(converted.substr(mark), "\r\n", "\n"), "\r", "\n")});
  std::string& lines = source->text;
  if (!lines.ends_with('\n')) lines += '\n';
  Faults faults;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if ((static_cast<unsigned char>(lines[at]) >= ' ' && lines[at] != 0x7F) || lines[at] == '\t' ||
        lines[at] == '\n')
      continue;
    const Position place{source, at, 1};
    faults.add({place, "there is an invisible control character here", "delete it"});
    at = lines.find('\n', at);
  }
  faults.throw_if_any();
  return source;
}

}  // namespace puzzlebook
