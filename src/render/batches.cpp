#include "render/batches.hpp"

#include <cairo-pdf.h>
#include <libdeflate.h>

#include <map>

#include "core/random.hpp"
#include "render/grey.hpp"
#include "scene/paint.hpp"

namespace puzzlebook {
namespace {

std::shared_ptr<Buffer> deflated(std::string_view bytes) {
  const Handle<libdeflate_compressor, libdeflate_free_compressor> compressor(
      libdeflate_alloc_compressor(2));
  if (!compressor) throw std::bad_alloc();
  std::string packed(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
  auto buffer = std::make_shared<Buffer>(libdeflate_zlib_compress(
      compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
  std::copy_n(packed.data(), buffer->getSize(), buffer->getBuffer());
  return buffer;
}

std::string_view view_of(Buffer& buffer) {
  return {reinterpret_cast<const char*>(buffer.getBuffer()), buffer.getSize()};
}

struct Original {
  Rect bounds;
  Drawing drawing;
};

std::string draw_pages(const std::vector<Original>& originals) {
  std::string bytes;
  const Surface surface(cairo_pdf_surface_create_for_stream(append_bytes, &bytes, 1, 1));
  const Canvas cairo(cairo_create(surface.get()));
  for (const auto& [bounds, drawing] : originals) {
    cairo_pdf_surface_set_size(surface.get(), bounds.width, bounds.height);
    cairo_save(cairo.get());
    cairo_translate(cairo.get(), -bounds.x, -bounds.y);
    paint(cairo.get(), drawing);
    cairo_restore(cairo.get());
    cairo_show_page(cairo.get());
  }
  cairo_surface_finish(surface.get());
  check_status(cairo.get());
  return bytes;
}

std::shared_ptr<const Batch> draw_batch(const std::vector<Original>& originals, bool grey) {
  const std::string bytes = draw_pages(originals);
  // Cairo's file is let go at once: parsed, it takes several times the memory of what is kept.
  QPDF drawn;
  drawn.setImmediateCopyFrom(true);
  drawn.processMemoryFile("stamps", bytes.data(), bytes.size());
  const auto batch = std::make_shared<Batch>();
  batch->pdf.emptyPDF();
  std::map<std::string, std::size_t> known_resources;
  for (QPDFObjectHandle page : drawn.getAllPages()) {
    QPDFObjectHandle content = page.getKey("/Contents");
    QPDFObjectHandle resources = page.getKey("/Resources");
    const auto [known, is_new] =
        known_resources.emplace(resources.unparseResolved(), batch->resources.size());
    if (is_new) batch->resources.push_back(batch->pdf.copyForeignObject(resources));
    batch->stamps.push_back({grey ? deflated(in_device_gray(view_of(*content.getStreamData())))
                                  : content.getRawStreamData(),
                             known->second});
  }
  return batch;
}

}  // namespace

Rect drawn_bounds(const Stamp& stamp) {
  const Point corner{std::floor(stamp.bounds.x), std::floor(stamp.bounds.y)};
  return {corner.x, corner.y, std::ceil(stamp.bounds.right()) - corner.x,
          std::ceil(stamp.bounds.bottom()) - corner.y};
}

std::shared_ptr<const Batch> draw_stamps(std::span<const Stamp* const> stamps, bool grey,
                                         BatchCache& cache) {
  // A stamp without a digest is drawn to find one, so that what is kept is never out of date.
  std::vector<std::optional<Drawing>> drawings(stamps.size());
  std::optional<std::uint64_t> key = grey ? 1 : 0;
  for (std::size_t i = 0; i < stamps.size() && key; ++i) {
    const Stamp& stamp = *stamps[i];
    const std::optional<std::uint64_t> own =
        stamp.digest ? stamp.digest : digest_of(drawings[i].emplace(stamp.draw()), stamp.bounds);
    key = own ? std::optional(mix(*key, *own)) : std::nullopt;
  }
  const auto draw = [&] {
    std::vector<Original> originals;
    originals.reserve(stamps.size());
    for (std::size_t i = 0; i < stamps.size(); ++i) {
      std::optional<Drawing>& drawing = drawings[i];
      originals.push_back(
          {drawn_bounds(*stamps[i]), drawing ? std::move(*drawing) : stamps[i]->draw()});
    }
    return draw_batch(originals, grey);
  };
  return key ? cache.get(*key, draw) : draw();
}

}  // namespace puzzlebook
