// FriBidi orders a line, and HarfBuzz shapes each stretch of it.

#include "text/shaping.hpp"

#include <fribidi.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "core/handle.hpp"
#include "core/words.hpp"

namespace puzzlebook {
namespace {

static_assert(sizeof(FriBidiChar) == sizeof(char32_t));

std::vector<FriBidiCharType> bidi_types(std::u32string_view letters) {
  std::vector<FriBidiCharType> types;
  types.reserve(letters.size());
  for (const char32_t letter : letters) types.push_back(fribidi_get_bidi_type(letter));
  return types;
}

struct Directions {
  std::vector<FriBidiLevel> levels;      // odd ones run right to left
  std::vector<FriBidiStrIndex> in_view;  // the code points from left to right
};

Directions directions_of(std::u32string_view letters, bool right_to_left) {
  const auto length = static_cast<FriBidiStrIndex>(letters.size());
  const std::vector<FriBidiCharType> types = bidi_types(letters);
  std::vector<FriBidiBracketType> brackets(length);
  fribidi_get_bracket_types(reinterpret_cast<const FriBidiChar*>(letters.data()), length,
                            types.data(), brackets.data());
  FriBidiParType base = right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
  Directions found{std::vector<FriBidiLevel>(length), std::vector<FriBidiStrIndex>(length)};
  std::iota(found.in_view.begin(), found.in_view.end(), 0);
  if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &base,
                                          found.levels.data()) == 0 ||
      fribidi_reorder_line(0, types.data(), length, 0, base, found.levels.data(), nullptr,
                           found.in_view.data()) == 0) {
    throw std::bad_alloc();
  }
  return found;
}

// Letters of one font, script and direction.
struct Stretch {
  std::size_t begin;
  std::size_t end;
  const Font* font;
  hb_script_t script;
  int level;
};

std::vector<Stretch> stretches_in_view(const Fonts& fonts, std::u32string_view letters,
                                       Weight weight, bool right_to_left) {
  const Directions directions = directions_of(letters, right_to_left);
  std::vector<Stretch> stretches;
  std::vector<std::size_t> stretch_of;
  for (const std::u32string_view letter : graphemes(letters)) {
    const std::size_t at = stretch_of.size();
    Stretch* const last = stretches.empty() ? nullptr : &stretches.back();
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), letter.front());
    if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED) script = HB_SCRIPT_INVALID;
    // A space between two words of another script is that script's.
    const bool follows = last != nullptr && letter == U" " && last->script != HB_SCRIPT_INVALID &&
                         last->font->has(letter);
    const Font* const font = follows ? last->font : &fonts.font_for(letter, weight);
    if (last != nullptr && last->font == font && last->level == directions.levels[at] &&
        (script == HB_SCRIPT_INVALID || last->script == HB_SCRIPT_INVALID ||
         script == last->script)) {
      if (script != HB_SCRIPT_INVALID) last->script = script;
      last->end += letter.size();
    } else {
      stretches.push_back({at, at + letter.size(), font, script, directions.levels[at]});
    }
    stretch_of.resize(at + letter.size(), stretches.size() - 1);
  }
  std::vector<Stretch> in_view;
  std::vector<bool> listed(stretches.size());
  for (const FriBidiStrIndex at : directions.in_view) {
    if (!listed[stretch_of[at]]) in_view.push_back(stretches[stretch_of[at]]);
    listed[stretch_of[at]] = true;
  }
  return in_view;
}

class LineShaper {
 public:
  explicit LineShaper(std::u32string_view letters) : letters_(letters) {
    shaped_.advances.resize(letters.size());
  }

  void add(const Stretch& stretch) {
    hb_buffer_t* const buffer = buffer_.get();
    const bool right_to_left = stretch.level % 2 != 0;
    hb_buffer_reset(buffer);
    hb_buffer_add_utf32(buffer, reinterpret_cast<const std::uint32_t*>(letters_.data()),
                        static_cast<int>(letters_.size()), stretch.begin,
                        static_cast<int>(stretch.end - stretch.begin));
    hb_buffer_set_direction(buffer, right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, stretch.script);
    // Or the user's locale would choose among letter forms.
    hb_buffer_set_language(buffer, hb_language_from_string("en", -1));
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_shape(stretch.font->shaper, buffer, nullptr, 0);
    unsigned count = 0;
    const hb_glyph_info_t* const first = hb_buffer_get_glyph_infos(buffer, &count);
    const std::span glyphs(first, count);
    if (glyphs.empty()) return;

    TextLine::Run run{.face = stretch.font->face, .right_to_left = right_to_left};
    const hb_glyph_position_t* position = hb_buffer_get_glyph_positions(buffer, nullptr);
    for (const hb_glyph_info_t& glyph : glyphs) place(*stretch.font, glyph, *position++, run);
    tie_to_letters(glyphs, stretch.end, run);
    shaped_.line.runs.push_back(std::move(run));
  }

  ShapedLine finish(bool right_to_left) {
    TextLine& line = shaped_.line;
    line.ink = ink_.value_or(Rect{});
    line.left = std::min(0.0, line.ink.x);
    line.right = std::max(pen_, line.ink.right());
    line.right_to_left = right_to_left;
    return std::move(shaped_);
  }

 private:
  void place(const Font& font, const hb_glyph_info_t& glyph, const hb_glyph_position_t& position,
             TextLine::Run& run) {
    const Point at{pen_ + position.x_offset * font.per_unit, -position.y_offset * font.per_unit};
    run.glyphs.push_back({glyph.codepoint, at});
    pen_ += position.x_advance * font.per_unit;
    shaped_.advances[glyph.cluster] += position.x_advance * font.per_unit;
    hb_glyph_extents_t box{};
    if (hb_font_get_glyph_extents(font.shaper, glyph.codepoint, &box) == 0 || box.width == 0)
      return;
    const Rect ink = Transform{font.per_unit, at}(
        Rect{1.0 * box.x_bearing, -1.0 * box.y_bearing, 1.0 * box.width, -1.0 * box.height});
    ink_ = ink_.value_or(ink).united(ink);
  }

  // So that a PDF's text can be searched and copied. Its readers expect letters in the order in
  // which they stand, and turn right-to-left ones round themselves.
  void tie_to_letters(std::span<const hb_glyph_info_t> glyphs, std::size_t end,
                      TextLine::Run& run) const {
    std::set<std::size_t> bounds{end};
    for (const hb_glyph_info_t& glyph : glyphs) bounds.insert(glyph.cluster);
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
      const std::size_t begin = glyphs[i].cluster;
      if (i == 0 || glyphs[i - 1].cluster != begin) {
        const std::string text =
            without_isolates(utf8(letters_.substr(begin, *bounds.upper_bound(begin) - begin)));
        run.text += text;
        run.clusters.push_back({static_cast<int>(text.size()), 0});
      }
      ++run.clusters.back().glyphs;
    }
  }

  std::u32string_view letters_;
  Handle<hb_buffer_t, hb_buffer_destroy> buffer_{hb_buffer_create()};
  ShapedLine shaped_;
  double pen_ = 0;
  std::optional<Rect> ink_;
};

}  // namespace

bool runs_right_to_left(std::u32string_view paragraph) {
  int isolates = 0;
  for (const FriBidiCharType type : bidi_types(paragraph)) {
    if (type == FRIBIDI_TYPE_PDI) {
      isolates = std::max(0, isolates - 1);
    } else if (FRIBIDI_IS_ISOLATE(type)) {
      ++isolates;
    } else if (isolates == 0 && FRIBIDI_IS_LETTER(type)) {
      return FRIBIDI_IS_RTL(type) != 0;
    }
  }
  return false;
}

ShapedLine shape_line(const Fonts& fonts, std::u32string_view letters, Weight weight,
                      bool right_to_left) {
  LineShaper shaper(letters);
  if (!letters.empty()) {
    for (const Stretch& stretch : stretches_in_view(fonts, letters, weight, right_to_left))
      shaper.add(stretch);
  }
  return shaper.finish(right_to_left);
}

}  // namespace puzzlebook
