#pragma once

// The system's fonts, through fontconfig. Each is as its namesake in Inputs.

#include "core/inputs.hpp"

namespace puzzlebook {

std::optional<FontFile> installed_font_named(const std::string& family, Weight weight);
std::optional<FontFile> installed_font_with(char32_t letter, Weight weight);
std::vector<std::string> installed_font_families();

}  // namespace puzzlebook
