#pragma once

// The one way from a scene to Cairo, for every file format and for silhouettes.

#include <cairo.h>

#include <span>

#include "core/handle.hpp"
#include "scene/scene.hpp"

namespace puzzlebook {

using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;
using Canvas = Handle<cairo_t, cairo_destroy>;

/// Without hinting, so that letters have one shape at every size.
void use_font(cairo_t* cairo, cairo_font_face_t* face);

void paint(cairo_t* cairo, const Drawing& drawing);
/// With the media's top left corner at (0, 0).
void paint(cairo_t* cairo, const Page& page);

/// One row of an image surface with 32 bits a pixel.
inline std::span<std::uint32_t> row_of(cairo_surface_t* surface, int y) {
  unsigned char* const bytes = cairo_image_surface_get_data(surface) +
                               std::ptrdiff_t{y} * cairo_image_surface_get_stride(surface);
  return {reinterpret_cast<std::uint32_t*>(bytes),
          static_cast<std::size_t>(cairo_image_surface_get_width(surface))};
}

/// Throws Failure if anything has gone wrong. Cairo keeps some errors only in the context.
void check_status(cairo_t* cairo);

/// A stream callback that appends to the std::string at `closure`.
cairo_status_t append_bytes(void* closure, const unsigned char* data, unsigned length);

}  // namespace puzzlebook
