#pragma once

// A file's text, and small tools for looking at it as it was typed.

#include <memory>
#include <string>
#include <string_view>

#include "puzzlebook/core/diagnostic.hpp"

namespace puzzlebook {

inline constexpr std::size_t kMostJobMib = 1;

/// A file's bytes as UTF-8 with Unix line ends. Throws Failure if they are not plain text.
std::shared_ptr<const Source> decode_source(std::string name, std::string_view bytes);

/// The offset just past the quoted text that opens at `offset`, or npos if it never closes. A quote
/// that is missing is not closed by a later one, past a key that stands no deeper than `indent`.
std::size_t end_of_quoted(std::string_view text, std::size_t offset, int indent = -1);
/// The rest of the line from `offset`.
std::string_view line_from(std::string_view text, std::size_t offset);
/// The part of its line that lies before `offset`.
std::string_view line_before(std::string_view text, std::size_t offset);
/// The length of the `key:` that `line` starts with, with any indent and dash, or 0.
std::size_t key_length(std::string_view line);
/// The column of the line's key if its value is a block of text, after | or >; else npos.
std::size_t block_text_indent(std::string_view line);
/// The text as it would be typed in quotes.
std::string yaml_quoted(std::string_view text);

}  // namespace puzzlebook
