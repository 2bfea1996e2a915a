#include "text/emoji.hpp"

#include <fmt/format.h>

#include "core/words.hpp"
#include "puzzlebook/core/diagnostic.hpp"

namespace puzzlebook {

bool is_pictograph(char32_t letter) {
  return (letter >= 0x1F000 && letter < 0x1FB00) || (letter >= 0x2600 && letter < 0x27C0) ||
         (letter >= 0x2B00 && letter < 0x2C00) || (letter >= 0x231A && letter < 0x23FB);
}

std::u32string with_plain_emoji(std::u32string letters) {
  std::erase_if(letters, [](char32_t letter) {
    return letter == 0xFE0F || (letter >= 0x1F3FB && letter <= 0x1F3FF);
  });
  std::u32string plain;
  for (std::u32string_view letter : graphemes(letters)) {
    if (letter.ends_with(U"\u200D♀") || letter.ends_with(U"\u200D♂")) letter.remove_suffix(2);
    if (is_pictograph(letter.front()) && letter.size() > 1 && letter[1] != 0xFE0E) {
      throw Failure(
          {},
          fmt::format("'{}' is joined from several emoji, and line art has no one picture for it",
                      utf8(letter)),
          "choose a simpler emoji, or a picture's file; flags are joined too");
    }
    plain += letter;
  }
  return plain;
}

}  // namespace puzzlebook
