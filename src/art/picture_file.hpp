#pragma once

#include <filesystem>
#include <functional>

#include "art/pixels.hpp"

namespace puzzlebook {

/// A user's picture, measured. A bitmap's pixels are not held, but decoded when they are needed.
struct PictureFile {
  Rect bounds;              // in a bitmap's own pixels
  std::optional<Rect> ink;  // the part that shows on white paper
  bool opaque = false;      // a photo rather than a cut-out
  bool lossy = false;       // is best stored as a JPEG
  std::uint64_t digest = 0;
  std::optional<Artwork> vector;
  /// That part as a bitmap with about `pixels` on its longer side, on a clear ground.
  std::function<Surface(const Rect& part, int pixels)> pixels;
};

/// Whatever its name ends in. Throws Failure if it cannot be drawn whole.
PictureFile open_picture(const std::filesystem::path& path);

}  // namespace puzzlebook
