#pragma once

#include <functional>
#include <string>

#include "art/pixels.hpp"

namespace puzzlebook {

/// A user's picture, as the host opens it. A bitmap's pixels are decoded only when they are needed.
struct PictureFile {
  Rect bounds;  // in a bitmap's own pixels
  std::uint64_t digest = 0;
  std::optional<Artwork> vector;
  /// That part as a bitmap with about `pixels` on its longer side, on a clear ground.
  std::function<Surface(const Rect& part, int pixels)> pixels;
  /// Set for a photo, which is best stored that way.
  std::function<std::string(cairo_surface_t* bitmap, bool grey)> as_jpeg;
};

struct MeasuredPicture : PictureFile {
  std::optional<Rect> ink;  // the part that shows on white paper
  bool opaque = false;      // a photo rather than a cut-out
};

MeasuredPicture measured(PictureFile picture);

}  // namespace puzzlebook
