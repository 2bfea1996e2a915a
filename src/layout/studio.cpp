#include "layout/studio.hpp"

#include "core/words.hpp"

namespace puzzlebook {

std::set<std::string> distinct_names(const Job& job) {
  std::set<std::string> names;
  for (const Section& section : job.sections) {
    for (const Text& name : section.names) names.insert(name.value);
  }
  return names;
}

Text Studio::for_nobody(Text text) const {
  if (!children.empty())
    text.value = replaced(text.value, "{name}", children.size() == 1 ? *children.begin() : "…");
  return text;
}

Rect Studio::show(Page& page, const Located<Picture>& picture, const Rect& box, Showing showing,
                  bool cover) {
  // A small drawing gets bolder strokes, or they would be too thin to print.
  const auto too_thin = [&](const Exhibit& tried) {
    return !cover && tried.thinnest_line > 0 &&
           tried.thinnest_line * fit(tried.stamp->bounds, box).scale < thinnest_line();
  };
  int stroke = kFinestStroke;
  while (stroke < kBoldestStroke && too_thin(gallery.exhibit(picture, showing, stroke))) ++stroke;
  const Exhibit& exhibit = gallery.exhibit(picture, showing, stroke);
  const Rect bounds = exhibit.stamp->bounds;
  const Transform transform =
      cover ? centred(bounds, box.centre(), 1 / scale_to_fit(box.size(), bounds.size()))
            : fit(bounds, box);
  Placement placed{exhibit.stamp, transform, cover ? std::optional(box) : std::nullopt, cover};
  if (exhibit.pixels_across > 0) {
    placed.bitmap = {exhibit.pixels_across / (bounds.width * transform.scale) * inch(1),
                     picture.at};
  }
  page.stamps.push_back(std::move(placed));
  return cover ? box : transform(bounds);
}

}  // namespace puzzlebook
