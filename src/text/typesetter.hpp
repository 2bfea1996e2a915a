#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/inputs.hpp"
#include "core/memo.hpp"
#include "puzzlebook/core/diagnostic.hpp"
#include "puzzlebook/core/font_choice.hpp"
#include "scene/scene.hpp"

namespace puzzlebook {

class Fonts;

enum class Align {
  kLeft,
  kCentre,
  kRight,
  kNatural
};  // natural: the side that its script starts on

struct TextStyle {
  double size = 12;
  Weight weight = Weight::kRegular;
  Align align = Align::kCentre;
  Color color = kBlack;
};

using Lines = std::vector<std::shared_ptr<const TextLine>>;

/// From one baseline to the next, in ems.
inline constexpr double kLeading = 1.3;

/// Sets text. Any thread may call it. Throws Failure for a character that no
/// installed font has.
class Typesetter {
 public:
  /// Throws Failure if the font is not there. Text never shrinks below `smallest` points.
  Typesetter(const Inputs& inputs, const Located<FontChoice>& font, double smallest);

  double smallest() const { return smallest_; }

  /// On one line, whatever its length.
  std::shared_ptr<const TextLine> line(const std::string& text, Weight weight) const;
  /// Lines no wider than `ems`. A word wider than that is broken only if `break_words`.
  Lines wrap(const std::string& text, Weight weight, double ems, bool break_words = true) const;

  /// Draws text in the middle of the box's height, wrapped and shrunk until it fits. Returns the
  /// room that it took.
  Rect write(Drawing& drawing, const Located<std::string>& text, const Rect& box,
             TextStyle style) const;
  /// Draws lines downward from the top of the box.
  static Rect write_lines(Drawing& drawing, const Lines& lines, const Rect& box, TextStyle style);

 private:
  std::shared_ptr<const Fonts> fonts_;
  double smallest_;
  mutable Memo<std::pair<std::string, Weight>, std::shared_ptr<const TextLine>> lines_;
};

/// The outlines of a line's glyphs, at that size.
Path outline_of(const TextLine& line, double size);

}  // namespace puzzlebook
