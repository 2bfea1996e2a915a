#pragma once

// Cairo draws each stamp, and each page's ink, as a PDF page of its own. The writer then
// turns those into forms, which the real pages place.

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "render/qpdf.hpp"
#include "render/render.hpp"

namespace puzzlebook {

/// StampList drawn on one surface, which share their fonts.
struct Batch {
  struct DrawnStamp {
    std::shared_ptr<Buffer> content;  // deflated
    std::size_t resources;            // index into the batch's
  };

  QPDF pdf;  // owns the resources, and nothing else
  std::vector<DrawnStamp> stamps;
  std::vector<QPDFObjectHandle> resources;
};

/// A stamp's bounds, widened to whole numbers so that its points stay short.
Rect drawn_bounds(const Stamp& stamp);

std::shared_ptr<const Batch> draw_stamps(std::span<const Stamp* const> stamps, bool grey,
                                         BatchCache& cache);

}  // namespace puzzlebook
