#include "text/fonts.hpp"

#include <cairo-ft.h>
#include <fmt/format.h>
#include <freetype/tttables.h>

#include <algorithm>

#include "core/handle.hpp"
#include "core/random.hpp"
#include "core/words.hpp"
#include "puzzlebook/core/diagnostic.hpp"
#include "text/emoji.hpp"

namespace puzzlebook {
namespace {

constexpr std::size_t kMostFontMib = 64;
constexpr const char* kEmojiFamily = "Symbola";

bool is_light(FT_Face face) {
  const auto* table = static_cast<const TT_OS2*>(FT_Get_Sfnt_Table(face, FT_SFNT_OS2));
  return table != nullptr && table->usWeightClass <= 500 && !FT_IS_NAMED_INSTANCE(face);
}

// Null if it is no font of outlines. A family without a bold face has its regular one thickened.
const Font* open_font(const FontFile& file, Weight weight) {
  struct Opened {
    FontFile file;
    FT_Library library = nullptr;  // its own, since one cannot serve two threads
    Font font;
  };
  static auto& all = *new Memo<std::pair<std::string, Weight>, Opened>;
  const Opened& opened = all.get({file.name, weight}, [&] {
    Opened made{file};
    FT_Face outlines = nullptr;
    if (FT_Init_FreeType(&made.library) != 0 ||
        FT_New_Memory_Face(made.library, reinterpret_cast<const FT_Byte*>(file.bytes.data()),
                           static_cast<FT_Long>(file.bytes.size()), file.index, &outlines) != 0 ||
        !FT_IS_SCALABLE(outlines)) {
      return made;
    }
    const Handle<hb_blob_t, hb_blob_destroy> blob(hb_blob_create(
        file.bytes.data(), file.bytes.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr));
    const Handle<hb_face_t, hb_face_destroy> face(hb_face_create(blob.get(), file.index));
    if (hb_face_get_glyph_count(face.get()) == 0) return made;
    made.font = {
        hb_font_create(face.get()),
        cairo_ft_font_face_create_for_ft_face(outlines, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP),
        1.0 / hb_face_get_upem(face.get())};
    hb_font_make_immutable(made.font.shaper);
    if (weight == Weight::kBold && is_light(outlines))
      cairo_ft_font_face_set_synthesize(made.font.face, CAIRO_FT_SYNTHESIZE_BOLD);
    return made;
  });
  return opened.font.shaper != nullptr ? &opened.font : nullptr;
}

const Font* open_font(const std::optional<FontFile>& file, Weight weight) {
  return file ? open_font(*file, weight) : nullptr;
}

Failure not_installed(const Inputs& inputs, const std::string& family) {
  const std::string nearest = nearest_word(family, inputs.font_families());
  return {{},
          fmt::format("the font {} is not installed", in_quotes(family)),
          plain_word(family) == "andika" ? "install the package fonts-sil-andika"
          : nearest.empty() ? "install it, name its .ttf or .otf file, or write 'font: Andika'"
                            : fmt::format("did you mean '{}'?", nearest)};
}

Failure no_font_for(char32_t letter) {
  const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), letter);
  const bool east_asian = script == HB_SCRIPT_HAN || script == HB_SCRIPT_HIRAGANA ||
                          script == HB_SCRIPT_KATAKANA || script == HB_SCRIPT_HANGUL;
  return {{},
          fmt::format("no installed font can draw '{}' (U+{:04X})", utf8({&letter, 1}),
                      static_cast<unsigned>(letter)),
          is_pictograph(letter)
              ? "emoji come from the package fonts-symbola, which lacks the newest; choose another"
              : fmt::format("install a font that has it, such as the package {}",
                            east_asian ? "fonts-noto-cjk" : "fonts-noto-core")};
}

}  // namespace

bool Font::has(std::u32string_view letters) const {
  return std::all_of(letters.begin(), letters.end(), [&](char32_t letter) {
    hb_codepoint_t glyph = 0;
    return hb_font_get_nominal_glyph(shaper, letter, &glyph) != 0 || is_invisible(letter);
  });
}

Fonts::Fonts(const Inputs& inputs, const FontChoice& choice) : inputs_(inputs) {
  if (choice.file.empty()) {
    own_ = {open_font(inputs.font_named(choice.family, Weight::kRegular), Weight::kRegular),
            open_font(inputs.font_named(choice.family, Weight::kBold), Weight::kBold)};
    if (own_[0] == nullptr || own_[1] == nullptr) throw not_installed(inputs, choice.family);
    return;
  }
  const auto bytes = std::make_shared<const std::string>(inputs.read(choice.file, kMostFontMib));
  const FontFile file{std::to_string(digest_of_bytes(std::span(*bytes))), *bytes, bytes};
  own_ = {open_font(file, Weight::kRegular), open_font(file, Weight::kBold)};
  if (own_[0] == nullptr) {
    throw Failure({}, fmt::format("'{}' is not a font that can be printed", choice.file.string()),
                  "use a TrueType or OpenType file: .ttf or .otf");
  }
}

// Emoji always come from a font of line art: a PDF can hold those in colour only as bitmaps.
const Font* Fonts::stand_in(char32_t letter, Weight weight) const {
  return stand_ins_.get({letter, weight}, [&] {
    return is_pictograph(letter)
               ? open_font(inputs_.font_named(kEmojiFamily, Weight::kRegular), Weight::kRegular)
               : open_font(inputs_.font_with(letter, weight), weight);
  });
}

const Font& Fonts::font_for(std::u32string_view letter, Weight weight) const {
  const Font* own = own_[weight == Weight::kBold ? 1 : 0];
  if (!is_pictograph(letter.front()) && own->has(letter)) return *own;
  // Any of its parts may be the rare one.
  for (const char32_t part : letter) {
    const Font* other = is_invisible(part) ? nullptr : stand_in(part, weight);
    if (other != nullptr && other->has(letter)) return *other;
  }
  const auto lacking = std::find_if(letter.begin(), letter.end(), [&](char32_t part) {
    return !own->has({&part, 1});
  });
  throw no_font_for(lacking != letter.end() ? *lacking : letter.front());
}

}  // namespace puzzlebook
