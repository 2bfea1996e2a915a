#pragma once

// Bitmaps in memory: Cairo's image surfaces, with 32 bits a pixel.

#include <optional>

#include "art/finish.hpp"
#include "scene/paint.hpp"

namespace puzzlebook {

struct PixelSize {
  int width = 0;
  int height = 0;

  /// `size` at that scale, and at least one pixel each way.
  static PixelSize of(Size size, double scale);
  static PixelSize of(cairo_surface_t* surface);
  Rect bounds() const { return {0, 0, 1.0 * width, 1.0 * height}; }
  std::int64_t area() const { return std::int64_t{width} * height; }
};

Surface blank_bitmap(cairo_format_t format, PixelSize size);

/// The drawing as a bitmap with `pixels` on its longer side, on a clear ground.
Surface rasterize(const Drawing& drawing, const Rect& bounds, int pixels);

/// Lays the bitmap on white, and makes it grey, as far as the finish asks.
void flatten(cairo_surface_t* surface, Finish finish);

bool is_opaque(cairo_surface_t* surface);
/// Around the pixels that would show on white paper, if there are any.
std::optional<Rect> visible_part(cairo_surface_t* surface);

}  // namespace puzzlebook
