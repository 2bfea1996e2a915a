#include <cairo-svg.h>

#include "render/render.hpp"
#include "scene/paint.hpp"

namespace puzzlebook {
namespace {

// Small enough to share among the cores, and far below the 10 MB that libxml2 takes in an
// attribute.
constexpr std::size_t kMostPathPoints = 20'000;

std::string draw_svg(const Page& page) {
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

// Takes the large stamps at the bottom of the page off it, as pages of one short path each.
std::vector<Page> peel_large_stamps(Page& page) {
  std::vector<Page> layers;
  for (; !page.stamps.empty(); page.stamps.erase(page.stamps.begin())) {
    const Placement& placed = page.stamps.front();
    if (placed.clip || placed.stamp->weight < static_cast<int>(kMostPathPoints)) break;
    for (const Item& item : placed.stamp->draw()) {
      const auto& [path, fill, pen] = std::get<Shape>(item);
      for (Path& piece : path.pieces(kMostPathPoints)) {
        layers.push_back({page.trim,
                          page.media,
                          {{stamp_of({Shape{std::move(piece), fill, pen}}, placed.stamp->bounds),
                            placed.transform}}});
      }
    }
  }
  return layers;
}

}  // namespace

// Most of a large maze's time goes into printing numbers, so its paths are drawn on all cores. Each
// refers to nothing else in its file, and so can move into the page's.
std::string render_svg(const Page& page, const Workers& workers) {
  Page rest = page;
  const std::vector<Page> layers = peel_large_stamps(rest);
  std::vector<std::string> drawn(layers.size());
  workers.run("Drawing pages", layers.size(),
              [&](std::size_t i) { drawn[i] = draw_svg(layers[i]); });

  const std::string top = draw_svg(rest);
  const std::size_t opened = top.find('\n', top.find("<svg")) + 1;
  std::string bytes = top.substr(0, opened);
  for (const std::string& layer : drawn) {
    const std::size_t path = layer.find("<path");
    if (path != std::string::npos) bytes.append(layer, path, layer.find('\n', path) + 1 - path);
  }
  return bytes.append(top, opened);
}

}  // namespace puzzlebook
