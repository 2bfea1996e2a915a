#pragma once

#include <hb.h>

#include <array>

#include "core/inputs.hpp"
#include "core/memo.hpp"
#include "puzzlebook/core/font_choice.hpp"

struct _cairo_font_face;

namespace puzzlebook {

/// One face, for HarfBuzz to shape with and for Cairo to draw. It lasts as long as the program,
/// since Cairo's own caches go on using it.
struct Font {
  hb_font_t* shaper = nullptr;
  _cairo_font_face* face = nullptr;
  double per_unit = 0;  // from HarfBuzz's units to ems

  /// Invisible characters need no glyph.
  bool has(std::u32string_view letters) const;
};

/// The job's font, and those that stand in for the letters that it lacks.
class Fonts {
 public:
  /// Throws Failure if the font is not there.
  Fonts(const Inputs& inputs, const FontChoice& choice);

  /// For a letter with its marks. Throws Failure if no font has it.
  const Font& font_for(std::u32string_view letter, Weight weight) const;

 private:
  const Font* stand_in(char32_t letter, Weight weight) const;

  const Inputs& inputs_;
  std::array<const Font*, 2> own_{};  // regular and bold
  mutable Memo<std::pair<char32_t, Weight>, const Font*> stand_ins_;
};

}  // namespace puzzlebook
