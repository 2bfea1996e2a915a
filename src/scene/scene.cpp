#include "scene/scene.hpp"

#include "core/random.hpp"

namespace puzzlebook {
namespace {

Path cropped_strokes(const Path& path, const Rect& window) {
  Path kept;
  Point from;
  Point first;
  bool drawing = false;
  path.for_each([&](Path::Verb verb, const Point* points) {
    const bool curved = verb == Path::Verb::kCurve;
    const Point to = verb == Path::Verb::kClose ? first : points[curved ? 2 : 0];
    Rect reach = Rect{from.x, from.y, 0, 0}.united(to);
    if (curved) reach = reach.united(points[0]).united(points[1]);
    if (verb == Path::Verb::kMove) first = to;
    const bool shows = verb != Path::Verb::kMove && reach.overlaps(window);
    if (shows && !drawing) kept.move(from);
    if (shows) curved ? kept.curve(points[0], points[1], to) : kept.line(to);
    drawing = shows;
    from = to;
  });
  return kept;
}

Path cropped_areas(const Path& path, const Rect& window) {
  Path kept;
  Path piece;
  const auto finish = [&] {
    if (piece.bounds().overlaps(window)) kept.append(piece);
    piece = {};
  };
  path.for_each([&](Path::Verb verb, const Point* points) {
    switch (verb) {
      case Path::Verb::kMove:
        finish();
        piece.move(points[0]);
        break;
      case Path::Verb::kLine:
        piece.line(points[0]);
        break;
      case Path::Verb::kCurve:
        piece.curve(points[0], points[1], points[2]);
        break;
      case Path::Verb::kClose:
        piece.close();
        break;
    }
  });
  finish();
  return kept;
}

}  // namespace

Rect ink_bounds(const Item& item) {
  if (const auto* shape = std::get_if<Shape>(&item)) {
    return shape->path.bounds().inset(shape->pen ? -shape->pen->width / 2 : 0);
  }
  if (const auto* text = std::get_if<Lettering>(&item)) {
    const Rect ink = text->line->ink;
    return Transform{text->size, text->origin}(
        text->turned ? Rect{-ink.bottom(), ink.x, ink.height, ink.width} : ink);
  }
  return std::get<Artwork>(item).bounds;
}

void move_by(Item& item, Point offset) {
  if (auto* shape = std::get_if<Shape>(&item)) {
    shape->path.map(Transform{1, offset});
  } else {
    auto& text = std::get<Lettering>(item);
    text.origin = text.origin + offset;
  }
}

std::optional<std::uint64_t> digest_of(const Drawing& drawing, const Rect& bounds) {
  std::uint64_t digest = 0;
  const auto add = [&](std::initializer_list<double> values) {
    for (const double value : values) digest = mix(digest, std::bit_cast<std::uint64_t>(value));
  };
  add({bounds.x, bounds.y, bounds.width, bounds.height});
  for (const Item& item : drawing) {
    if (std::holds_alternative<Lettering>(item)) return std::nullopt;
    if (const auto* artwork = std::get_if<Artwork>(&item)) {
      digest = mix(digest, artwork->digest);
      continue;
    }
    const auto& [path, fill, pen] = std::get<Shape>(item);
    digest = mix(digest, path.digest());
    if (fill) add({fill->red, fill->green, fill->blue});
    if (pen)
      add({pen->color.red, pen->color.green, pen->color.blue, pen->width,
           static_cast<double>(pen->ends)});
  }
  return digest;
}

Drawing cropped(const Drawing& drawing, const Rect& window) {
  Drawing kept;
  for (const Item& item : drawing) {
    if (const auto* shape = std::get_if<Shape>(&item)) {
      const Rect reach = window.inset(shape->pen ? -shape->pen->width : 0);
      Path path =
          shape->fill ? cropped_areas(shape->path, reach) : cropped_strokes(shape->path, reach);
      if (!path.empty()) kept.emplace_back(Shape{std::move(path), shape->fill, shape->pen});
    } else if (ink_bounds(item).overlaps(window)) {
      kept.push_back(item);
    }
  }
  return kept;
}

std::shared_ptr<const Stamp> stamp_of(Drawing drawing, const Rect& bounds) {
  return std::make_shared<Stamp>(Stamp{bounds, [kept = std::move(drawing)] { return kept; }});
}

}  // namespace puzzlebook
