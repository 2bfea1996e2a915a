#pragma once

// Picture files as artwork.

#include <filesystem>
#include <string>

#include "art/finish.hpp"
#include "scene/paint.hpp"

namespace puzzlebook {

struct Image {
  Artwork artwork;
  double pixels_across = 0;  // in the file; 0 for vector art
  bool opaque = false;
};

/// The SVG may refer to nothing outside itself. `name` is for messages.
Image load_svg(const std::string& bytes, const std::string& name, double longer_side = 1000);

/// An SVG, PNG or JPEG file, upright. A bitmap is reduced to `most_pixels` on its longer side.
Image load_image(const std::filesystem::path& path, int most_pixels, Finish finish);

/// The drawing as a bitmap with `pixels` on its longer side, on a clear ground.
Surface rasterize(const Drawing& drawing, const Rect& bounds, int pixels);

}  // namespace puzzlebook
