#pragma once

#include <string>

#include "core/cache.hpp"
#include "core/workers.hpp"
#include "scene/scene.hpp"

namespace puzzlebook {

struct Batch;
/// What Cairo has drawn, by a digest of the drawings.
using BatchCache = Cache<std::shared_ptr<const Batch>>;

/// The same document gives the same bytes, on any number of threads and with any cache.
std::string render_pdf(const Document& document, const Workers& workers, BatchCache& cache);

std::string render_svg(const Page& page);
/// Throws Failure if a page of that size would have too many pixels.
void check_png_size(Size page, double dpi);
/// On white, and with its resolution recorded.
std::string render_png(const Page& page, double dpi);
/// Every page, small, on one PNG.
std::string render_contact_sheet(const std::vector<const Page*>& pages, const Workers& workers);

}  // namespace puzzlebook
