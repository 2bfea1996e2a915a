#include <cairo-svg.h>
#include <fmt/compile.h>

#include <algorithm>

#include "render/render.hpp"
#include "scene/paint.hpp"

namespace puzzlebook {
namespace {

// Far below the 10 MB that libxml2 takes in an attribute.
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

std::string colour_of(Color color) {
  return fmt::format("rgb({:g}%,{:g}%,{:g}%)", 100 * color.red, 100 * color.green,
                     100 * color.blue);
}

void write_stroke(const Path& path, const Pen& pen, const Transform& to_page, std::string& out) {
  const auto end = std::back_inserter(out);
  fmt::format_to(end,
                 R"(<path fill="none" stroke="{}" stroke-width="{:g}" stroke-linecap="{}" )"
                 R"(stroke-linejoin="{}" d=")",
                 colour_of(pen.color), pen.width * to_page.scale * 1000,
                 pen.ends == Pen::kRound  ? "round"
                 : pen.ends == Pen::kFlat ? "butt"
                                          : "square",
                 pen.ends == Pen::kSquare ? "miter" : "round");
  // Steps in whole thousandths of a point are short, and print several times faster than fractions.
  struct Fine {
    long x = 0;
    long y = 0;
  };
  const auto fine = [&](Point point) {
    const Point at = to_page(point) * 1000;
    return Fine{std::lround(at.x), std::lround(at.y)};
  };
  Fine here;
  Fine began;
  path.for_each([&](Path::Verb verb, const Point* points) {
    if (verb == Path::Verb::kClose) {
      out += 'z';
      here = began;
      return;
    }
    const Fine from = here;
    here = fine(points[0]);
    if (verb == Path::Verb::kLine && here.y == from.y) {
      fmt::format_to(end, FMT_COMPILE("h{}"), here.x - from.x);
    } else if (verb == Path::Verb::kLine && here.x == from.x) {
      fmt::format_to(end, FMT_COMPILE("v{}"), here.y - from.y);
    } else {
      out += verb == Path::Verb::kMove ? 'm' : verb == Path::Verb::kLine ? 'l' : 'c';
      for (const Point point : std::span(points, verb == Path::Verb::kCurve ? 3 : 1)) {
        here = fine(point);
        fmt::format_to(end, FMT_COMPILE("{} {} "), here.x - from.x, here.y - from.y);
      }
    }
    if (verb == Path::Verb::kMove) began = here;
  });
  out += "\"/>\n";
}

bool is_stroke(const Item& item) {
  const auto* shape = std::get_if<Shape>(&item);
  return shape != nullptr && shape->pen && !shape->fill;
}

// Takes the large stamps of strokes from the bottom of the page. Cairo would write each as one
// attribute, too long for most readers, and slowly.
std::string take_large_strokes(Page& page) {
  std::string paths;
  for (; !page.stamps.empty(); page.stamps.erase(page.stamps.begin())) {
    const Placement& placed = page.stamps.front();
    if (placed.clip || placed.stamp->weight < static_cast<int>(kMostPathPoints)) break;
    const Drawing drawing = placed.stamp->draw();
    if (!std::all_of(drawing.begin(), drawing.end(), is_stroke)) break;
    for (const Item& item : drawing) {
      const auto& shape = std::get<Shape>(item);
      for (const Path& piece : shape.path.pieces(kMostPathPoints))
        write_stroke(piece, shape.pen.value_or(Pen{}), placed.transform, paths);
    }
  }
  return paths;
}

}  // namespace

std::string render_svg(const Page& page) {
  Page rest = page;
  const std::string paths = take_large_strokes(rest);
  std::string svg = draw_svg(rest);
  if (paths.empty()) return svg;
  return svg.insert(
      svg.find('>', svg.find("<svg")) + 1,
      fmt::format(
          "\n<g transform=\"translate({:g} {:g}) scale(0.001)\" stroke-miterlimit=\"10\">\n{}</g>",
          -page.media.x, -page.media.y, paths));
}

}  // namespace puzzlebook
