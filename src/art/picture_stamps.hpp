#pragma once

#include <deque>
#include <mutex>

#include "art/picture_file.hpp"

namespace puzzlebook {

/// The bitmaps that were painted last, so that one on every page is not decoded for each.
class RecentBitmaps {
 public:
  using Bitmap = std::shared_ptr<cairo_surface_t>;
  Bitmap get(std::uint64_t key, const std::function<Surface()>& make);

 private:
  std::mutex mutex_;
  std::deque<std::pair<std::uint64_t, Bitmap>> kept_;
};

/// That part of an SVG, as it is.
std::shared_ptr<const Stamp> vector_stamp(const Artwork& whole, const Rect& part);

/// What is kept of a picture.
struct Cut {
  Rect part;
  int pixels = 0;  // on its longer side
  int rim = 0;  // if not 0, the pixels farther than this from its edge are hidden, and left white

  std::uint64_t digest() const;
};

/// Any picture as a bitmap, which is decoded as it is painted.
std::shared_ptr<const Stamp> bitmap_stamp(const PictureFile& file, const Cut& cut, Finish finish,
                                          std::shared_ptr<RecentBitmaps> recent);

}  // namespace puzzlebook
