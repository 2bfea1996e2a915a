#include <cairo-svg.h>

#include "render/render.hpp"
#include "scene/paint.hpp"

namespace puzzlebook {

std::string render_svg(const Page& page) {
  std::string bytes;
  const Surface surface(cairo_svg_surface_create_for_stream(append_bytes, &bytes, page.media.width,
                                                            page.media.height));
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PT);
  const Canvas cairo(cairo_create(surface.get()));
  paint(cairo.get(), page);
  cairo_surface_finish(surface.get());
  check_status(cairo.get());
  return bytes;
}

}  // namespace puzzlebook
