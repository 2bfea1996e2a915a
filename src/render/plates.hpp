#pragma once

// Cairo draws each stamp, and each page's ink, as a PDF page of its own: a plate. Binding then
// turns plates into forms, which the real pages place.

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "render/qpdf.hpp"
#include "render/render.hpp"

namespace puzzlebook {

/// Plates drawn on one surface, which share their fonts.
struct Batch {
  struct Plate {
    std::shared_ptr<Buffer> content;  // deflated
    std::size_t resources;            // index into the batch's
  };

  QPDF pdf;  // owns the resources, and nothing else
  std::vector<Plate> plates;
  std::vector<QPDFObjectHandle> resources;
};

/// A stamp's bounds, widened to whole numbers so that its points stay short.
Rect plate_bounds(const Stamp& stamp);

std::shared_ptr<const Batch> draw_plates(std::span<const Stamp* const> stamps, bool grey,
                                         PlateCache& cache);

}  // namespace puzzlebook
