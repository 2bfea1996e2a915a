#include "text/typesetter.hpp"

#include <fmt/format.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <mutex>
#include <utility>

#include "core/handle.hpp"
#include "core/words.hpp"

namespace puzzlebook {
namespace {

// Text is shaped once at this size, without hinting, and scaled from there.
constexpr int kShapingSize = 64;
constexpr double kPerUnit = 1.0 / (kShapingSize * PANGO_SCALE);
constexpr const char* kEmojiFamily = "Symbola";

using Description = Handle<PangoFontDescription, pango_font_description_free>;

// One context for all threads: Pango's objects are not thread-safe, and a second font map would
// load each font again.
struct Shaper {
  std::mutex mutex;
  PangoContext* context = pango_font_map_create_context(pango_cairo_font_map_new());

  Shaper() {
    const Handle<cairo_font_options_t, cairo_font_options_destroy> options(
        cairo_font_options_create());
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options.get());
    pango_context_set_round_glyph_positions(context, FALSE);
    // Or the user's locale would choose among fonts and letter forms.
    pango_context_set_language(context, pango_language_from_string("en"));
  }
};

Shaper& shaper() {
  static auto* const only = new Shaper;
  return *only;
}

Description describe_font(const std::string& family, Weight weight) {
  Description font(pango_font_description_new());
  pango_font_description_set_family(font.get(), family.c_str());
  pango_font_description_set_weight(
      font.get(), weight == Weight::kBold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(font.get(), kShapingSize * PANGO_SCALE);
  return font;
}

bool is_pictograph(char32_t letter) {
  return (letter >= 0x1F000 && letter < 0x1FB00) || (letter >= 0x2600 && letter < 0x27C0) ||
         (letter >= 0x2B00 && letter < 0x2C00) || (letter >= 0x231A && letter < 0x23FB);
}

// Skin tones and the request for colour mean nothing in line art.
std::string without_emoji_modifiers(const std::string& text) {
  if (g_str_is_ascii(text.c_str()) != 0) return text;
  std::u32string letters = code_points(text);
  std::erase_if(letters, [](char32_t letter) {
    return letter == 0xFE0F || (letter >= 0x1F3FB && letter <= 0x1F3FF);
  });
  return utf8(letters);
}

// Left to itself Pango gives emoji a colour font, which a PDF can hold only as bitmaps.
Handle<PangoAttrList, pango_attr_list_unref> attributes_for(const std::string& text) {
  Handle<PangoAttrList, pango_attr_list_unref> list(pango_attr_list_new());
  pango_attr_list_insert(list.get(), pango_attr_insert_hyphens_new(FALSE));
  for (const char* at = text.c_str(); *at != 0; at = g_utf8_next_char(at)) {
    if (!is_pictograph(g_utf8_get_char(at))) continue;
    for (PangoAttribute* attribute :
         {pango_attr_family_new(kEmojiFamily), pango_attr_fallback_new(FALSE),
          pango_attr_weight_new(PANGO_WEIGHT_NORMAL)}) {
      attribute->start_index = at - text.c_str();
      attribute->end_index = g_utf8_next_char(at) - text.c_str();
      pango_attr_list_insert(list.get(), attribute);
    }
  }
  return list;
}

[[noreturn]] void no_font_for(char32_t letter) {
  const GUnicodeScript script = g_unichar_get_script(letter);
  const bool east_asian = script == G_UNICODE_SCRIPT_HAN || script == G_UNICODE_SCRIPT_HIRAGANA ||
                          script == G_UNICODE_SCRIPT_KATAKANA || script == G_UNICODE_SCRIPT_HANGUL;
  throw Failure(
      {},
      fmt::format("no installed font can draw '{}' (U+{:04X})", utf8({&letter, 1}),
                  static_cast<unsigned>(letter)),
      is_pictograph(letter)
          ? "emoji come from the package fonts-symbola, which lacks the newest; choose another"
          : fmt::format("install a font that has it, such as the package {}",
                        east_asian ? "fonts-noto-cjk" : "fonts-noto-core"));
}

TextLine::Run run_of(PangoGlyphItem& item, const std::string& text, int& pen) {
  const PangoGlyphString& glyphs = *item.glyphs;
  const char* const letters = text.c_str() + item.item->offset;
  TextLine::Run run{.text = {letters, static_cast<std::size_t>(item.item->length)},
                    .right_to_left = item.item->analysis.level % 2 != 0};
  for (int i = 0; i < glyphs.num_glyphs; ++i) {
    const PangoGlyphInfo& info = glyphs.glyphs[i];
    if (info.glyph != PANGO_GLYPH_EMPTY) {
      if ((info.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0)
        no_font_for(g_utf8_get_char(letters + glyphs.log_clusters[i]));
      run.glyphs.push_back(
          {info.glyph,
           Point{1.0 * pen + info.geometry.x_offset, 1.0 * info.geometry.y_offset} * kPerUnit});
    }
    pen += info.geometry.width;
  }
  if (run.glyphs.empty()) return run;
  cairo_scaled_font_t* font =
      pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(item.item->analysis.font));
  run.face = {cairo_font_face_reference(cairo_scaled_font_get_font_face(font)),
              cairo_font_face_destroy};
  // Clusters tie glyphs to their letters, so that the PDF's text can be searched and copied.
  PangoGlyphItemIter cluster;
  for (gboolean more = pango_glyph_item_iter_init_start(&cluster, &item, text.c_str()); more != 0;
       more = pango_glyph_item_iter_next_cluster(&cluster)) {
    int drawn = 0;
    for (int i = cluster.start_glyph; i != cluster.end_glyph; i += run.right_to_left ? -1 : 1) {
      drawn += glyphs.glyphs[i].glyph != PANGO_GLYPH_EMPTY ? 1 : 0;
    }
    run.clusters.push_back({cluster.end_index - cluster.start_index, drawn});
  }
  if (run.right_to_left) {
    // Readers of PDF expect text in the order in which it stands, and turn it round themselves.
    std::reverse(run.clusters.begin(), run.clusters.end());
    const std::string logical = std::exchange(run.text, {});
    for (const TextLine::Cluster& each : run.clusters) {
      run.text += logical.substr(logical.size() - run.text.size() - each.bytes, each.bytes);
    }
  }
  return run;
}

std::shared_ptr<const TextLine> line_of(PangoLayoutLine& shaped, const std::string& text) {
  auto line = std::make_shared<TextLine>();
  int pen = 0;
  for (GSList* link = shaped.runs; link != nullptr; link = link->next) {
    TextLine::Run run = run_of(*static_cast<PangoGlyphItem*>(link->data), text, pen);
    if (!run.glyphs.empty()) line->runs.push_back(std::move(run));
  }
  PangoRectangle ink;
  pango_layout_line_get_extents(&shaped, &ink, nullptr);
  line->ink = {ink.x * kPerUnit, ink.y * kPerUnit, ink.width * kPerUnit, ink.height * kPerUnit};
  line->left = std::min(0.0, line->ink.x);
  line->right = std::max(pen * kPerUnit, line->ink.right());
  line->right_to_left = shaped.resolved_dir == PANGO_DIRECTION_RTL;
  return line;
}

double widest(const Lines& lines) {
  double width = 0;
  for (const auto& line : lines) width = std::max(width, line->width());
  return width;
}

// Where the first baseline lies below the top of a block, and how tall the block is, in ems.
struct Extent {
  double baseline;
  double height;
};

Extent extent_of(const Lines& lines) {
  constexpr double kAbove = 0.97;
  const double above = std::max(kAbove, -lines.front()->ink.y);
  const double below = std::max(kLeading - kAbove, lines.back()->ink.bottom());
  return {above, above + static_cast<double>(lines.size() - 1) * kLeading + below};
}

}  // namespace

Typesetter::Typesetter(const Located<std::string>& family, double smallest)
    : family_(family.value), smallest_(smallest) {
  const std::lock_guard lock(shaper().mutex);
  // Pango takes another family in silence, so the one that it found is compared.
  const Handle<PangoFont, g_object_unref> font(
      pango_context_load_font(shaper().context, describe_font(family_, Weight::kRegular).get()));
  const std::string wanted = plain_word(family_);
  if (font &&
      (wanted == "sans" || wanted == "sansserif" || wanted == "serif" || wanted == "monospace" ||
       wanted == plain_word(pango_font_description_get_family(
                     Description(pango_font_describe(font.get())).get())))) {
    return;
  }
  PangoFontFamily** families = nullptr;
  int count = 0;
  pango_context_list_families(shaper().context, &families, &count);
  const Handle<PangoFontFamily*, g_free> owned(families);
  std::vector<std::string> names;
  names.reserve(count);
  for (int i = 0; i < count; ++i) names.emplace_back(pango_font_family_get_name(families[i]));
  const std::string nearest = nearest_word(family_, names);
  throw Failure(family.at, fmt::format("the font {} is not installed", in_quotes(family_)),
                wanted == "andika" ? "install the package fonts-sil-andika"
                : nearest.empty()  ? "install it, or write 'font: Andika'"
                                   : fmt::format("did you mean '{}'?", nearest));
}

Lines Typesetter::wrap(const std::string& text, Weight weight, double ems, bool break_words) const {
  const std::string letters = without_emoji_modifiers(text);
  const std::lock_guard lock(shaper().mutex);
  const Handle<PangoLayout, g_object_unref> layout(pango_layout_new(shaper().context));
  pango_layout_set_font_description(layout.get(), describe_font(family_, weight).get());
  pango_layout_set_attributes(layout.get(), attributes_for(letters).get());
  pango_layout_set_text(layout.get(), letters.c_str(), -1);
  pango_layout_set_wrap(layout.get(), break_words ? PANGO_WRAP_WORD_CHAR : PANGO_WRAP_WORD);
  // Pango breaks by advances; the allowance is for ink that overhangs them.
  if (ems > 0)
    pango_layout_set_width(layout.get(),
                           static_cast<int>(std::clamp(ems - 0.3, 0.1, 1e4) / kPerUnit));
  Lines lines;
  for (GSList* link = pango_layout_get_lines_readonly(layout.get()); link != nullptr;
       link = link->next) {
    lines.push_back(line_of(*static_cast<PangoLayoutLine*>(link->data), letters));
  }
  return lines;
}

std::shared_ptr<const TextLine> Typesetter::line(const std::string& text, Weight weight) {
  return lines_.get({text, weight}, [&] {
    std::u32string letters = code_points(text);
    std::replace_if(
        letters.begin(), letters.end(),
        [](char32_t c) { return c == U'\n' || c == 0x2028 || c == 0x2029; }, U' ');
    return wrap(utf8(letters), weight, 0).front();
  });
}

Rect Typesetter::write(Drawing& drawing, const Located<std::string>& text, const Rect& box,
                       TextStyle style) {
  if (text.value.empty()) return {box.x, box.centre().y, 0, 0};
  return blaming(text.at, [&] {
    const double wished = style.size = std::max(style.size, smallest_);
    const auto fits = [&](const Lines& lines) {
      return widest(lines) * style.size <= box.width + 1e-6 &&
             extent_of(lines).height * style.size <= box.height + 1e-6;
    };
    const Lines single{line(text.value, style.weight)};
    for (;; style.size = std::max(style.size * 0.93, smallest_)) {
      Lines lines = single;
      const bool broken = text.value.find('\n') != std::string::npos;
      if ((broken || !fits(lines)) && box.height >= 2 * kLeading * style.size) {
        const bool break_words = style.size < wished * 0.5 || style.size == smallest_;
        const double ems = box.width / style.size;
        lines = wrap(text.value, style.weight, ems, break_words);
        // Lines of about one length look better than a long one and a stub.
        for (double share = 0.55; !broken && lines.size() > 1 && lines.size() < 4 && share < 1;
             share += 0.1) {
          Lines even = wrap(text.value, style.weight, ems * share, false);
          if (even.size() != lines.size() || widest(even) > ems) continue;
          lines = std::move(even);
          break;
        }
      }
      if (fits(lines)) {
        const double height = extent_of(lines).height * style.size;
        return write_lines(drawing, lines, box.inset(0, (box.height - height) / 2), style);
      }
      if (style.size == smallest_) {
        throw Failure({},
                      fmt::format("{} does not fit its place on the page", in_quotes(text.value)),
                      "shorten it, or give it more room with a larger page or a smaller per_page");
      }
    }
  });
}

Rect Typesetter::write_lines(Drawing& drawing, const Lines& lines, const Rect& box,
                             TextStyle style) {
  if (lines.empty()) return {box.x, box.y, 0, 0};
  const Extent extent = extent_of(lines);
  std::optional<Rect> taken;
  double baseline = box.y + extent.baseline * style.size;
  for (const auto& line : lines) {
    const double width = line->width() * style.size;
    const bool at_right =
        style.align == Align::kRight || (style.align == Align::kNatural && line->right_to_left);
    const double x = box.x + (box.width - width) * (style.align == Align::kCentre ? 0.5
                                                    : at_right                    ? 1
                                                                                  : 0);
    if (!line->runs.empty()) {
      drawing.emplace_back(
          Lettering{line, {x - line->left * style.size, baseline}, style.size, style.color});
    }
    const Rect strip{x, box.y, width, extent.height * style.size};
    taken = taken.value_or(strip).united(strip);
    baseline += kLeading * style.size;
  }
  return taken.value_or(box);
}

Path outline_of(const TextLine& line, double size) {
  const Handle<cairo_surface_t, cairo_surface_destroy> surface(
      cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr));
  const Handle<cairo_t, cairo_destroy> cairo(cairo_create(surface.get()));
  for (const TextLine::Run& run : line.runs) {
    cairo_set_font_face(cairo.get(), run.face.get());
    cairo_set_font_size(cairo.get(), size);
    for (const TextLine::Glyph& glyph : run.glyphs) {
      const cairo_glyph_t placed{glyph.index, glyph.at.x * size, glyph.at.y * size};
      cairo_glyph_path(cairo.get(), &placed, 1);
    }
  }
  const Handle<cairo_path_t, cairo_path_destroy> traced(cairo_copy_path(cairo.get()));
  Path path;
  for (int i = 0; i < traced->num_data; i += traced->data[i].header.length) {
    const auto point = [&](int n) {
      return Point{traced->data[i + n].point.x, traced->data[i + n].point.y};
    };
    switch (traced->data[i].header.type) {
      case CAIRO_PATH_MOVE_TO:
        path.move(point(1));
        break;
      case CAIRO_PATH_LINE_TO:
        path.line(point(1));
        break;
      case CAIRO_PATH_CURVE_TO:
        path.curve(point(1), point(2), point(3));
        break;
      case CAIRO_PATH_CLOSE_PATH:
        path.close();
        break;
    }
  }
  return path;
}

}  // namespace puzzlebook
