#include "host/fonts.hpp"

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>
#include <glib.h>

#include <set>

#include "core/handle.hpp"
#include "core/memo.hpp"
#include "core/words.hpp"

namespace puzzlebook {
namespace {

using Pattern = Handle<FcPattern, FcPatternDestroy>;
using FontSet = Handle<FcFontSet, FcFontSetDestroy>;

std::vector<std::string> texts_of(const FcPattern* font, const char* property) {
  std::vector<std::string> texts;
  for (FcChar8* text = nullptr;
       FcPatternGetString(font, property, static_cast<int>(texts.size()), &text) == FcResultMatch;)
    texts.emplace_back(reinterpret_cast<const char*>(text));
  return texts;
}

// The fonts of outlines, those most like the family first.
const std::vector<FcPattern*>& fonts_like(const std::string& family, Weight weight) {
  using Sorted = std::pair<FontSet, std::vector<FcPattern*>>;
  static auto& known = *new Memo<std::pair<std::string, Weight>, Sorted>;
  return known
      .get({family, weight},
           [&] {
             // A language, or the user's locale would choose among fonts.
             const Pattern wanted(FcPatternBuild(
                 nullptr, FC_FAMILY, FcTypeString, family.c_str(), FC_LANG, FcTypeString, "en",
                 FC_WEIGHT, FcTypeInteger,
                 weight == Weight::kBold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR, nullptr));
             FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
             FcDefaultSubstitute(wanted.get());
             FcResult result{};
             Sorted sorted;
             sorted.first.reset(FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result));
             for (int i = 0; sorted.first && i < sorted.first->nfont; ++i) {
               FcPattern* const font = sorted.first->fonts[i];
               FcBool outline = FcFalse;
               FcBool colour = FcFalse;
               FcPatternGetBool(font, FC_OUTLINE, 0, &outline);
               FcPatternGetBool(font, FC_COLOR, 0, &colour);
               const std::vector<std::string> format = texts_of(font, FC_FONTFORMAT);
               const bool shapeable =
                   !format.empty() && (format[0] == "TrueType" || format[0] == "CFF") &&
                   texts_of(font, FC_FILE).at(0).find(".woff") == std::string::npos;
               if (outline != FcFalse && colour == FcFalse && shapeable)
                 sorted.second.push_back(font);
             }
             return sorted;
           })
      .second;
}

std::optional<FontFile> file_of(const FcPattern* font) {
  const std::string path = texts_of(font, FC_FILE).at(0);
  int index = 0;
  FcPatternGetInteger(font, FC_INDEX, 0, &index);
  GMappedFile* const mapped = g_mapped_file_new(path.c_str(), FALSE, nullptr);
  if (mapped == nullptr) return std::nullopt;
  return FontFile{fmt::format("{}:{}", path, index),
                  {g_mapped_file_get_contents(mapped), g_mapped_file_get_length(mapped)},
                  std::shared_ptr<GMappedFile>(mapped, g_mapped_file_unref),
                  index};
}

}  // namespace

std::optional<FontFile> installed_font_named(const std::string& family, Weight weight) {
  const std::string wanted = plain_word(family);
  const bool generic =
      wanted == "sans" || wanted == "sansserif" || wanted == "serif" || wanted == "monospace";
  // Fontconfig offers another family in silence, so the names of what it found are compared.
  for (const char* property : {FC_FAMILY, FC_FULLNAME}) {
    for (const FcPattern* font : fonts_like(family, weight)) {
      for (const std::string& name : texts_of(font, property)) {
        if (generic || plain_word(name) == wanted) return file_of(font);
      }
    }
  }
  return std::nullopt;
}

std::optional<FontFile> installed_font_with(char32_t letter, Weight weight) {
  for (const FcPattern* font : fonts_like("sans-serif", weight)) {
    FcCharSet* letters = nullptr;
    if (FcPatternGetCharSet(font, FC_CHARSET, 0, &letters) == FcResultMatch &&
        FcCharSetHasChar(letters, letter) != FcFalse)
      return file_of(font);
  }
  return std::nullopt;
}

std::vector<std::string> installed_font_families() {
  std::set<std::string> families;
  for (const FcPattern* font : fonts_like("sans-serif", Weight::kRegular)) {
    for (const std::string& name : texts_of(font, FC_FAMILY)) families.insert(name);
  }
  return {families.begin(), families.end()};
}

}  // namespace puzzlebook
