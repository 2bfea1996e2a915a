#pragma once

#include <filesystem>

#include "art/picture_file.hpp"

namespace puzzlebook {

/// Whatever its name ends in. Throws Failure if it cannot be drawn whole.
PictureFile open_picture(const std::filesystem::path& path);

}  // namespace puzzlebook
