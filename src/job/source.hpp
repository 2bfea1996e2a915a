#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "puzzlebook/core/diagnostic.hpp"

namespace puzzlebook {

inline constexpr std::size_t kMostJobMib = 1;

/// A file's bytes as text, without what editors, chats and word processors add around YAML.
/// Lines and columns stay where they were.
std::shared_ptr<const Source> clean_source(std::string name, std::string_view bytes);

/// Says, in a user's terms, why the YAML parser gave up at `offset` with `complaint`.
Diagnostic explain_syntax(const std::shared_ptr<const Source>& source, std::size_t offset,
                          std::string_view complaint);

Diagnostic unclosed_quote(Position quote);

/// The offset just past the quoted text that opens at `offset`, or npos if it never closes.
std::size_t end_of_quoted(std::string_view text, std::size_t offset);
/// The rest of the line from `offset`.
std::string_view line_from(std::string_view text, std::size_t offset);
/// The length of the `key:` that `line` starts with, with any indent and dash, or 0.
std::size_t key_length(std::string_view line);
/// The text as it would be typed in quotes.
std::string yaml_quoted(std::string_view text);

}  // namespace puzzlebook
