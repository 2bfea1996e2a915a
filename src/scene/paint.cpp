#include "scene/paint.hpp"

#include "puzzlebook/core/diagnostic.hpp"

namespace puzzlebook {
namespace {

void use_color(cairo_t* cairo, Color color) {
  cairo_set_source_rgb(cairo, color.red, color.green, color.blue);
}

void trace(cairo_t* cairo, const Path& path) {
  path.for_each([cairo](Path::Verb verb, const Point* p) {
    switch (verb) {
      case Path::Verb::kMove:
        return cairo_move_to(cairo, p[0].x, p[0].y);
      case Path::Verb::kLine:
        return cairo_line_to(cairo, p[0].x, p[0].y);
      case Path::Verb::kCurve:
        return cairo_curve_to(cairo, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
      case Path::Verb::kClose:
        return cairo_close_path(cairo);
    }
  });
}

// A vector surface flattens curves and round ends only to find how far the ink reaches, and that
// takes most of its time. What it writes is exact at any tolerance.
void relax_if_vector(cairo_t* cairo, double thinnest_line) {
  if (cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_IMAGE) return;
  // Cairo measures it on the device, and drops a stroke that is much thinner.
  Point on_device{thinnest_line / 2, 0};
  cairo_user_to_device_distance(cairo, &on_device.x, &on_device.y);
  cairo_set_tolerance(cairo, thinnest_line > 0 ? norm(on_device) : 0.1);
}

void paint_item(cairo_t* cairo, const Shape& shape) {
  relax_if_vector(cairo, shape.pen ? shape.pen->width : 0);
  trace(cairo, shape.path);
  if (shape.fill) {
    use_color(cairo, *shape.fill);
    shape.pen ? cairo_fill_preserve(cairo) : cairo_fill(cairo);
  }
  if (const auto& pen = shape.pen) {
    use_color(cairo, pen->color);
    cairo_set_line_width(cairo, pen->width);
    cairo_set_line_join(cairo,
                        pen->ends == Pen::kSquare ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cairo, pen->ends == Pen::kRound  ? CAIRO_LINE_CAP_ROUND
                              : pen->ends == Pen::kFlat ? CAIRO_LINE_CAP_BUTT
                                                        : CAIRO_LINE_CAP_SQUARE);
    cairo_stroke(cairo);
  }
}

void paint_item(cairo_t* cairo, const Lettering& text) {
  use_color(cairo, text.color);
  const Point along = text.turned ? Point{0, text.size} : Point{text.size, 0};
  const cairo_matrix_t matrix{along.x, along.y, -along.y, along.x, 0, 0};
  std::vector<cairo_glyph_t> glyphs;
  std::vector<cairo_text_cluster_t> clusters;
  for (const TextLine::Run& run : text.line->runs) {
    glyphs.clear();
    clusters.clear();
    for (const TextLine::Glyph& glyph : run.glyphs) {
      const Point at = text.origin + turned(glyph.at, along);
      glyphs.push_back({glyph.index, at.x, at.y});
    }
    for (const auto [bytes, count] : run.clusters) clusters.push_back({bytes, count});
    use_font(cairo, run.face);
    cairo_set_font_matrix(cairo, &matrix);
    cairo_show_text_glyphs(cairo, run.text.data(), static_cast<int>(run.text.size()), glyphs.data(),
                           static_cast<int>(glyphs.size()), clusters.data(),
                           static_cast<int>(clusters.size()), cairo_text_cluster_flags_t{});
  }
}

void clip_to(cairo_t* cairo, const Rect& box) {
  cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
  cairo_clip(cairo);
}

void paint_item(cairo_t* cairo, const Artwork& artwork) {
  cairo_save(cairo);
  clip_to(cairo, artwork.bounds);
  relax_if_vector(cairo, 0);
  artwork.paint(cairo);
  cairo_restore(cairo);
}

}  // namespace

void use_font(cairo_t* cairo, cairo_font_face_t* face) {
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options(
      cairo_font_options_create());
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(cairo, options.get());
  cairo_set_font_face(cairo, face);
}

void paint(cairo_t* cairo, const Drawing& drawing) {
  for (const Item& item : drawing) {
    std::visit([cairo](const auto& kind) { paint_item(cairo, kind); }, item);
  }
}

void paint(cairo_t* cairo, const Page& page) {
  cairo_save(cairo);
  cairo_translate(cairo, -page.media.x, -page.media.y);
  for (const Placement& placed : page.stamps) {
    cairo_save(cairo);
    if (placed.clip) clip_to(cairo, *placed.clip);
    cairo_translate(cairo, placed.transform.offset.x, placed.transform.offset.y);
    cairo_scale(cairo, placed.transform.scale, placed.transform.scale);
    paint(cairo, placed.stamp->draw());
    cairo_restore(cairo);
  }
  paint(cairo, page.ink);
  cairo_restore(cairo);
}

void check_status(cairo_t* cairo) {
  for (const cairo_status_t status :
       {cairo_status(cairo), cairo_surface_status(cairo_get_target(cairo))}) {
    if (status != CAIRO_STATUS_SUCCESS) {
      throw Failure({},
                    std::string("a page could not be drawn: ") + cairo_status_to_string(status));
    }
  }
}

cairo_status_t append_bytes(void* closure, const unsigned char* data, unsigned length) {
  try {
    static_cast<std::string*>(closure)->append(reinterpret_cast<const char*>(data), length);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

}  // namespace puzzlebook
