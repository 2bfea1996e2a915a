#include "art/pixels.hpp"

namespace puzzlebook {
namespace {

// Pixels are premultiplied, so this adds what white would show through.
std::uint32_t on_white(std::uint32_t pixel) { return pixel + (255 - (pixel >> 24)) * 0x01010101; }

}  // namespace

PixelSize PixelSize::of(Size size, double scale) {
  const auto side = [&](double length) {
    return std::max(1, static_cast<int>(std::lround(length * scale)));
  };
  return {side(size.width), side(size.height)};
}

PixelSize PixelSize::of(cairo_surface_t* surface) {
  return {cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)};
}

Surface blank_bitmap(cairo_format_t format, PixelSize size) {
  Surface surface(cairo_image_surface_create(format, size.width, size.height));
  check_status(Canvas(cairo_create(surface.get())).get());
  return surface;
}

Surface rasterize(const Drawing& drawing, const Rect& bounds, int pixels) {
  const double scale = pixels / std::max(bounds.width, bounds.height);
  Surface surface = blank_bitmap(CAIRO_FORMAT_ARGB32, PixelSize::of(bounds.size(), scale));
  const Canvas cairo(cairo_create(surface.get()));
  cairo_scale(cairo.get(), scale, scale);
  cairo_translate(cairo.get(), -bounds.x, -bounds.y);
  paint(cairo.get(), drawing);
  check_status(cairo.get());
  cairo_surface_flush(surface.get());
  return surface;
}

// Cairo writes a bitmap whose pixels are all opaque without a mask, and all grey as DeviceGray.
void flatten(cairo_surface_t* surface, Finish finish) {
  if (finish == Finish::kAsItIs) return;
  for (int y = 0; y < cairo_image_surface_get_height(surface); ++y) {
    for (std::uint32_t& pixel : row_of(surface, y)) {
      pixel = on_white(pixel);
      if (finish != Finish::kFlatGrey) continue;
      const unsigned grey =
          ((pixel >> 16 & 255) * 77 + (pixel >> 8 & 255) * 150 + (pixel & 255) * 29) >> 8;
      pixel = 0xFF000000 | grey * 0x010101;
    }
  }
  cairo_surface_mark_dirty(surface);
}

bool is_opaque(cairo_surface_t* surface) {
  // The last row and column of a drawing may be only partly covered.
  const auto [width, height] = PixelSize::of(surface);
  for (int y = 0; y < std::max(1, height - 1); ++y) {
    for (const std::uint32_t pixel : row_of(surface, y).first(std::max(1, width - 1))) {
      if (pixel >> 24 < 250) return false;
    }
  }
  return true;
}

std::optional<Rect> visible_part(cairo_surface_t* surface) {
  // A JPEG's white has some noise.
  constexpr std::uint32_t kNearlyWhite = 0xF8F8F8;
  std::optional<Rect> part;
  for (int y = 0; y < cairo_image_surface_get_height(surface); ++y) {
    double x = 0;
    for (const std::uint32_t pixel : row_of(surface, y)) {
      const Rect here{x++, 1.0 * y, 1, 1};
      if ((on_white(pixel) & kNearlyWhite) != kNearlyWhite) part = part.value_or(here).united(here);
    }
  }
  return part;
}

}  // namespace puzzlebook
