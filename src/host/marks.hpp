#pragma once

// The mark by which a later build knows a file for its own. It is a comment near the file's end,
// and holds a checksum of all before it, so a file that someone has drawn on is theirs.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "puzzlebook/press/press.hpp"

namespace puzzlebook {

enum class Content { kSheets, kAnswers, kCover, kPreview, kReport };

struct Mark {
  Content content = Content::kSheets;
  std::uint64_t puzzles = 0;  // the same for sheets and the key that answers them

  friend bool operator==(Mark, Mark) = default;
};

std::string marked(std::string bytes, Format format, Mark mark);

/// Nothing unless puzzlebook wrote the file, and it has not changed since.
std::optional<Mark> mark_of(const std::filesystem::path& file);

/// Whether the file was written with that mark, even if a viewer has since added notes to it.
bool bears(const std::filesystem::path& file, Mark mark);

}  // namespace puzzlebook
