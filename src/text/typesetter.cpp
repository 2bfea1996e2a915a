#include "text/typesetter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/words.hpp"
#include "scene/paint.hpp"
#include "text/emoji.hpp"
#include "text/line_breaks.hpp"
#include "text/shaping.hpp"

namespace puzzlebook {
namespace {

bool ends_paragraph(char32_t letter) {
  return letter == U'\n' || letter == 0x85 || letter == 0x2028 || letter == 0x2029;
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

Typesetter::Typesetter(const Inputs& inputs, const Located<FontChoice>& font, double smallest)
    : fonts_(blaming(font.at, [&] { return std::make_shared<const Fonts>(inputs, font.value); })),
      smallest_(smallest) {}

Lines Typesetter::wrap(const std::string& text, Weight weight, double ems, bool break_words) const {
  const std::u32string letters = with_plain_emoji(code_points(text));
  Lines lines;
  for (auto begin = letters.begin();; ++begin) {
    const auto end = std::find_if(begin, letters.end(), ends_paragraph);
    const std::u32string_view paragraph(begin, end);
    const bool right_to_left = runs_right_to_left(paragraph);
    const std::vector<double> advances =
        shape_line(*fonts_, paragraph, weight, right_to_left).advances;
    // Lines are broken by advances; the allowance is for ink that overhangs them.
    for (const std::u32string_view line :
         break_lines(paragraph, advances, std::max(ems - 0.3, 0.1), break_words))
      lines.push_back(
          std::make_shared<const TextLine>(shape_line(*fonts_, line, weight, right_to_left).line));
    if (end == letters.end()) return lines;
    begin = end;
  }
}

std::shared_ptr<const TextLine> Typesetter::line(const std::string& text, Weight weight) const {
  return lines_.get({text, weight}, [&] {
    std::u32string letters = with_plain_emoji(code_points(text));
    std::replace_if(letters.begin(), letters.end(), ends_paragraph, U' ');
    return std::make_shared<const TextLine>(
        shape_line(*fonts_, letters, weight, runs_right_to_left(letters)).line);
  });
}

Rect Typesetter::write(Drawing& drawing, const Located<std::string>& text, const Rect& box,
                       TextStyle style) const {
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
                      fmt::format("{} does not fit its place on the page",
                                  in_quotes(without_isolates(text.value))),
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
    use_font(cairo.get(), run.face);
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
