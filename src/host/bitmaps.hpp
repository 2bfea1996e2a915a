#pragma once

// Photos and other bitmap files, through libvips.

#include <string>

#include "art/pixels.hpp"

namespace puzzlebook {

struct BitmapHeader {
  PixelSize size;      // upright
  bool lossy = false;  // stored as photos are
};

/// Nothing if the bytes are an SVG. All these throw Failure with the bare reason.
std::optional<BitmapHeader> read_bitmap_header(const std::string& bytes);

/// `part` of the picture once it is upright, in sRGB, and reduced to `size`.
Surface decode_bitmap(const std::string& bytes, PixelSize size, const Rect& part);

/// Of an opaque bitmap. It holds nothing but the pixels, so not where a photo was taken.
std::string encode_jpeg(cairo_surface_t* surface, bool grey);

}  // namespace puzzlebook
