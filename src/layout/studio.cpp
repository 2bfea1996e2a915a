#include "layout/studio.hpp"

#include <fmt/format.h>

namespace puzzlebook {

Rect Studio::show(Page& page, const Located<Picture>& picture, const Rect& box, Showing showing,
                  bool cover) {
  const Exhibit& exhibit = gallery.exhibit(picture, showing);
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
