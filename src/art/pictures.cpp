#include "art/pictures.hpp"

#include <fmt/format.h>

#include "art/drawings.hpp"
#include "art/silhouette.hpp"

#include "core/words.hpp"

namespace puzzlebook {
namespace {

constexpr double kEm = 1000;

// The pixels that are kept along a bitmap's longer side. They come in steps, so that one copy
// serves every place of about one size.
int pixels_for(double points) {
  constexpr double kDpi = 360;
  constexpr int kMost = 9000;
  int pixels = 800;
  while (pixels < points / inch(1) * kDpi && pixels < kMost) pixels += pixels / 16;
  return pixels;
}

// On one line, a long name would leave its letters too thin to hold a puzzle.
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

Path letters_of(const Typesetter& type, const Picture& picture) {
  Lines lines{
      type.line(picture.value, picture.kind == Picture::kText ? Weight::kBold : Weight::kRegular)};
  if (picture.kind == Picture::kText) {
    // A block of words fills a page better than a ribbon.
    lines = type.wrap(with_long_words_broken(picture.value), Weight::kBold,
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

}  // namespace

const Pictures::StampRef& Pictures::own_stamp(const Located<Picture>& located, int stroke) const {
  const Picture& picture = located.value;
  return own_stamps_.get({picture, stroke}, [&] {
    if (picture.kind == Picture::kDrawing) {
      BuiltinDrawing drawing = builtin_drawing(picture.value, stroke);
      return stamp_of(std::move(drawing.shapes), drawing.bounds);
    }
    const Path path = blaming(located.at, [&] { return letters_of(type_, picture); });
    Drawing drawing{filled(path, kBlack)};
    // Words are hollow, to colour in.
    if (picture.kind == Picture::kText)
      drawing = {stroked(path, {kBlack, 0.07 * kEm}), filled(path, kWhite)};
    return stamp_of(drawing, ink_bounds(drawing.front()));
  });
}

const MeasuredPicture& Pictures::file_of(const Located<Picture>& picture) const {
  const std::string& path = picture.value.value;
  return files_.get(
      path, [&] { return blaming(picture.at, [&] { return measured(inputs_.picture(path)); }); });
}

Rect Pictures::shown_part(const Located<Picture>& picture, Fitting fitting) const {
  const MeasuredPicture& file = file_of(picture);
  if (fitting == Fitting::kCover || (fitting == Fitting::kPage && file.opaque)) return file.bounds;
  if (!file.ink) {
    throw Failure(picture.at,
                  fmt::format("the picture '{}' is blank, or all white", picture.value.value),
                  "choose one that shows on white paper");
  }
  return *file.ink;
}

Size Pictures::size_of(const Located<Picture>& picture, Fitting fitting) const {
  return picture.value.kind == Picture::kFile ? shown_part(picture, fitting).size()
                                              : own_stamp(picture, kFinestStroke)->bounds.size();
}

bool Pictures::is_opaque(const Located<Picture>& picture) const {
  return picture.value.kind == Picture::kFile && file_of(picture).opaque;
}

Placement Pictures::place_file(const Located<Picture>& picture, const Rect& box, Fitting fitting,
                               double rim) const {
  const MeasuredPicture& file = file_of(picture);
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
                          double rim) const {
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

std::optional<Silhouette> Pictures::trace(const Located<Picture>& located) const {
  const Picture& picture = located.value;
  if (picture.kind == Picture::kFile) {
    const MeasuredPicture& file = file_of(located);
    return trace_silhouette(file.pixels(file.bounds, 512).get(), Holes::kFillIfLineArt);
  }
  const auto traced = [](const Drawing& drawing, const Rect& bounds, int pixels, Holes holes) {
    return trace_silhouette(rasterize(drawing, bounds.inset(-0.02 * bounds.height), pixels).get(),
                            holes);
  };
  if (picture.kind == Picture::kDrawing) {
    const BuiltinDrawing drawing = builtin_drawing(picture.value);
    return traced(drawing.shapes, drawing.bounds, 384, Holes::kKeep);
  }
  // Always in the usual font: the job's choice is one of looks, and must not change its puzzles.
  const Path letters = letters_of(Typesetter(inputs_, {}, 0), picture);
  if (picture.kind == Picture::kEmoji)
    return traced({filled(letters, kBlack)}, letters.bounds(), 384, Holes::kFill);
  const Shape thickened{letters, kBlack, Pen{kBlack, 0.04 * kEm}};
  return traced({thickened}, ink_bounds(thickened), 768, Holes::kKeep);
}

std::shared_ptr<const Silhouette> Pictures::silhouette(const Located<Picture>& located) const {
  const Picture& picture = located.value;
  if (!picture) return nullptr;
  return silhouettes_.get(picture, [&] {
    return blaming(located.at, [&] {
      const std::optional<Silhouette> traced = trace(located);
      if (!traced) throw blank(picture);
      return std::make_shared<const Silhouette>(*traced);
    });
  });
}

}  // namespace puzzlebook
