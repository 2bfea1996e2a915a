#include "art/gallery.hpp"

#include <fmt/format.h>

#include "art/images.hpp"
#include "art/silhouette.hpp"
#include "core/builtin.hpp"
#include "core/words.hpp"

namespace puzzlebook {
namespace {

constexpr double kEm = 1000;

// Our own drawings have a viewBox that begins at 0 0, and strokes of 3 and 4.
Image load_drawing(const std::string& name, int stroke = kFinestStroke) {
  std::string svg(builtin_file("templates/pictures/" + name + ".svg").value());
  constexpr std::string_view kBox = "viewBox=\"0 0 ";
  const std::size_t numbers = svg.find(kBox) + kBox.size();
  const std::string typed = svg.substr(numbers, svg.find('"', numbers) - numbers);
  const int extra = stroke - kFinestStroke;
  const Size size{std::stod(typed) + extra, std::stod(typed.substr(typed.find(' '))) + extra};
  if (extra > 0) {
    svg = replaced(svg, std::string(kBox) + typed,
                   fmt::format("viewBox=\"{0} {0} {1} {2}", -extra / 2.0, size.width, size.height));
    for (const char* old : {"stroke-width=\"4\"", "stroke-width=\"3\""})
      svg = replaced(svg, old, fmt::format("stroke-width=\"{}\"", stroke));
  }
  // At its own size its points are whole numbers, which are short and quick to write.
  Image image = load_svg(svg, name, std::max(size.width, size.height));
  if (svg.find("stroke-width") != std::string::npos) image.artwork.thinnest_line = stroke;
  return image;
}

// On one line, a long name would leave its letters too thin to hold corridors.
std::string with_long_words_broken(const std::string& text) {
  constexpr std::size_t kLongestRow = 7;
  std::string broken;
  for (const std::string& word : split(text, ' ')) {
    const std::vector<std::string> letters = letters_in(word);
    const std::size_t rows = (letters.size() + kLongestRow - 1) / kLongestRow;
    for (std::size_t i = 0; i < letters.size(); ++i) {
      if (i > 0 && i * rows / letters.size() != (i - 1) * rows / letters.size()) broken += "\n";
      broken += letters[i];
    }
    broken += " ";
  }
  return trimmed(broken);
}

Failure blank(const Picture& picture) {
  return {{},
          fmt::format("the picture '{}' is blank", picture.value),
          "choose one with a dark shape on a light or clear ground"};
}

}  // namespace

Path Gallery::letters_of(const Picture& picture) {
  Lines lines{
      type_.line(picture.value, picture.kind == Picture::kText ? Weight::kBold : Weight::kRegular)};
  if (picture.kind == Picture::kText) {
    // A block of words fills a page better than a ribbon.
    lines = type_.wrap(with_long_words_broken(picture.value), Weight::kBold,
                       1.3 * std::sqrt(lines.front()->width()), false);
  }
  Path path;
  double baseline = 0;
  for (const auto& line : lines) {
    // Letters stand a little apart, or thickening them would run them together.
    TextLine spaced = *line;
    double extra = 0;
    for (TextLine::Run& run : spaced.runs) {
      if (run.right_to_left || run.glyphs.size() != run.clusters.size()) continue;
      for (TextLine::Glyph& glyph : run.glyphs) glyph.at.x += extra += 0.07;
    }
    baseline -= line->ink.y;
    const Point origin = Point{-line->ink.centre().x - extra / 2, baseline} * kEm;
    path.append(outline_of(spaced, kEm).map([&](Point point) {
      return Point{std::round(point.x + origin.x), std::round(point.y + origin.y)};
    }));
    baseline += line->ink.bottom() + 0.18;
  }
  if (path.bounds().width == 0) throw blank(picture);
  return path;
}

const Exhibit& Gallery::exhibit(const Located<Picture>& located, Showing showing, int stroke) {
  const Picture& picture = located.value;
  if (picture.kind != Picture::kFile) showing = Showing::kSmall;
  return exhibits_.get({picture, showing, stroke}, [&] {
    return blaming(located.at, [&]() -> Exhibit {
      if (picture.kind == Picture::kEmoji || picture.kind == Picture::kText) {
        const Path path = letters_of(picture);
        Drawing drawing{filled(path, kBlack)};
        // Words are hollow, to colour in.
        if (picture.kind == Picture::kText)
          drawing = {stroked(path, {kBlack, 0.07 * kEm}), filled(path, kWhite)};
        return {stamp_of(drawing, ink_bounds(drawing.front()))};
      }
      const int pixels = showing == Showing::kSmall ? 800 : 4000;
      const Image image = picture.kind == Picture::kDrawing
                              ? load_drawing(picture.value, stroke)
                              : load_image(picture.value, pixels, finish_);
      return {stamp_of({image.artwork}, image.artwork.bounds), image.pixels_across, image.opaque,
              image.artwork.thinnest_line};
    });
  });
}

std::shared_ptr<const Silhouette> Gallery::silhouette(const Located<Picture>& located) {
  const Picture& picture = located.value;
  if (!picture) return nullptr;
  return silhouettes_.get(picture, [&] {
    return blaming(located.at, [&] {
      int pixels = 384;
      Item item;
      Holes holes = Holes::kFillIfLineArt;
      if (picture.kind == Picture::kText) {
        item = Shape{letters_of(picture), kBlack, Pen{kBlack, 0.04 * kEm}};
        holes = Holes::kKeep;
        pixels = 768;
      } else if (picture.kind == Picture::kEmoji) {
        item = filled(letters_of(picture), kBlack);
        holes = Holes::kFill;
      } else if (picture.kind == Picture::kDrawing) {
        item = load_drawing(picture.value).artwork;
        holes = Holes::kKeep;
      } else {
        pixels = 512;
        item = load_image(picture.value, pixels, Finish::kAsItIs).artwork;
      }
      Rect bounds = ink_bounds(item);
      if (picture.kind != Picture::kFile) bounds = bounds.inset(-0.02 * bounds.height);
      std::optional<Silhouette> traced =
          trace_silhouette(rasterize({item}, bounds, pixels).get(), holes);
      if (!traced) throw blank(picture);
      return std::make_shared<const Silhouette>(std::move(*traced));
    });
  });
}

}  // namespace puzzlebook
