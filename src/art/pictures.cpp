#include "art/pictures.hpp"

#include <fmt/format.h>

#include "art/silhouette.hpp"
#include "core/builtin.hpp"
#include "core/words.hpp"
#include "host/svg_files.hpp"

namespace puzzlebook {
namespace {

constexpr double kEm = 1000;
// The range of the thinnest stroke of a built-in drawing, which is about 200 long.
constexpr int kFinestStroke = 3;
constexpr int kBoldestStroke = 24;

// The pixels that are kept along a bitmap's longer side. They come in steps, so that one copy
// serves every place of about one size.
int pixels_for(double points) {
  constexpr double kDpi = 360;
  constexpr int kMost = 9000;
  int pixels = 800;
  while (pixels < points / inch(1) * kDpi && pixels < kMost) pixels += pixels / 16;
  return pixels;
}

// Our own drawings have a viewBox that begins at 0 0, and strokes of 3 and 4.
Artwork load_drawing(const std::string& name, int stroke = kFinestStroke) {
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
  Artwork artwork = load_svg(svg, std::max(size.width, size.height));
  if (svg.find("stroke-width") != std::string::npos) artwork.thinnest_line = stroke;
  return artwork;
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

Path Pictures::letters_of(const Picture& picture) {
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

const Pictures::StampRef& Pictures::own_stamp(const Located<Picture>& located, int stroke) {
  const Picture& picture = located.value;
  return own_stamps_.get({picture, stroke}, [&] {
    if (picture.kind == Picture::kDrawing) {
      const Artwork artwork = load_drawing(picture.value, stroke);
      return stamp_of({artwork}, artwork.bounds);
    }
    const Path path = blaming(located.at, [&] { return letters_of(picture); });
    Drawing drawing{filled(path, kBlack)};
    // Words are hollow, to colour in.
    if (picture.kind == Picture::kText)
      drawing = {stroked(path, {kBlack, 0.07 * kEm}), filled(path, kWhite)};
    return stamp_of(drawing, ink_bounds(drawing.front()));
  });
}

const PictureFile& Pictures::file_of(const Located<Picture>& picture) {
  const std::string& path = picture.value.value;
  return files_.get(path, [&] { return blaming(picture.at, [&] { return open_picture(path); }); });
}

Rect Pictures::shown_part(const Located<Picture>& picture, Fitting fitting) {
  const PictureFile& file = file_of(picture);
  if (fitting == Fitting::kCover || (fitting == Fitting::kPage && file.opaque)) return file.bounds;
  if (!file.ink) {
    throw Failure(picture.at,
                  fmt::format("the picture '{}' is blank, or all white", picture.value.value),
                  "choose one that shows on white paper");
  }
  return *file.ink;
}

Size Pictures::size_of(const Located<Picture>& picture, Fitting fitting) {
  return picture.value.kind == Picture::kFile ? shown_part(picture, fitting).size()
                                              : own_stamp(picture, kFinestStroke)->bounds.size();
}

bool Pictures::is_opaque(const Located<Picture>& picture) {
  return picture.value.kind == Picture::kFile && file_of(picture).opaque;
}

Placement Pictures::place_file(const Located<Picture>& picture, const Rect& box, Fitting fitting,
                               double rim) {
  const PictureFile& file = file_of(picture);
  Rect part = shown_part(picture, fitting);
  Rect shown = box;
  if (fitting == Fitting::kCover) {
    part = fit(box, part)(box);
  } else {
    double scale = scale_to_fit(part.size(), box.size());
    // Leaving out its margins must not enlarge a bitmap past what the printer takes.
    if (!file.vector && needs_.least_dpi > 0) {
      scale = std::min(scale, std::max(inch(1) / (needs_.least_dpi + 2),
                                       scale_to_fit(file.bounds.size(), box.size())));
    }
    shown = centred(part, box.centre(), scale)(part);
  }
  // Gradients, masks and opacity can be flattened only into pixels.
  const bool as_it_is = file.vector && needs_.finish == Finish::kAsItIs;
  int pixels = as_it_is ? 0 : pixels_for(std::max(shown.width, shown.height));
  if (!file.vector)
    pixels =
        std::clamp(static_cast<int>(std::lround(std::max(part.width, part.height))), 1, pixels);
  const Cut cut{part, pixels,
                static_cast<int>(std::ceil(rim * pixels / std::max(shown.width, shown.height)))};
  const StampRef& stamp = file_stamps_.get({picture.value.value, cut.digest()}, [&] {
    return as_it_is ? vector_stamp(*file.vector, part)
                    : bitmap_stamp(file, cut, needs_.finish, recent_);
  });
  Placement placed{stamp, fitting == Fitting::kCover ? covering(stamp->bounds, shown)
                                                     : fit(stamp->bounds, shown)};
  if (!as_it_is) placed.bitmap = {inch(1) / placed.transform.scale, picture.at};
  return placed;
}

Placement Pictures::place(const Located<Picture>& picture, const Rect& box, Fitting fitting,
                          double rim) {
  const bool covers = fitting == Fitting::kCover;
  Placement placed;
  if (picture.value.kind == Picture::kFile) {
    placed = place_file(picture, box, fitting, rim);
  } else {
    // A small drawing gets bolder strokes, or they would be too thin to print.
    for (int stroke = kFinestStroke; stroke <= kBoldestStroke; ++stroke) {
      placed.stamp = own_stamp(picture, stroke);
      placed.transform = (covers ? covering : fit)(placed.stamp->bounds, box);
      if (picture.value.kind != Picture::kDrawing ||
          stroke * placed.transform.scale >= needs_.thinnest_line)
        break;
    }
  }
  if (covers) placed.clip = box;
  placed.bleeds = covers;
  return placed;
}

std::shared_ptr<const Silhouette> Pictures::silhouette(const Located<Picture>& located) {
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
        item = load_drawing(picture.value);
        holes = Holes::kKeep;
      }
      const Rect bounds = ink_bounds(item);
      const Surface bitmap = picture.kind == Picture::kFile
                                 ? file_of(located).pixels(file_of(located).bounds, 512)
                                 : rasterize({item}, bounds.inset(-0.02 * bounds.height), pixels);
      std::optional<Silhouette> traced = trace_silhouette(bitmap.get(), holes);
      if (!traced) throw blank(picture);
      return std::make_shared<const Silhouette>(std::move(*traced));
    });
  });
}

}  // namespace puzzlebook
