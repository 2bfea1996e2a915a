#pragma once

#include <compare>
#include <string>

namespace puzzlebook {

/// Names a picture. Nothing is loaded until it is drawn.
struct Picture {
  enum Kind { kNone, kEmoji, kDrawing, kFile, kText };
  Kind kind = kNone;
  /// The emoji, the built-in drawing's name, the file's path, or the text.
  std::string value;

  explicit operator bool() const { return kind != kNone; }
  // NOLINTNEXTLINE(modernize-use-nullptr): Clang 14 takes the 0 in <=> for a pointer.
  friend auto operator<=>(const Picture&, const Picture&) = default;
};

}  // namespace puzzlebook
