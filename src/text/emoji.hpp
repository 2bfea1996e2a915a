#pragma once

#include <string>

namespace puzzlebook {

bool is_pictograph(char32_t letter);

/// The text without skin tones, genders and requests for colour, which mean nothing in line art.
/// Throws Failure for a flag or a joined emoji, which would fall into several pictures.
std::u32string with_plain_emoji(std::u32string letters);

}  // namespace puzzlebook
