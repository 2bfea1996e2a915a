#include "art/picture_file.hpp"

namespace puzzlebook {
namespace {

constexpr int kProbePixels = 480;

void find_ink(MeasuredPicture& file) {
  Rect window = file.bounds;
  for (bool whole = true;; whole = false) {
    const double longer = std::max(window.width, window.height);
    const int pixels =
        file.vector ? kProbePixels : std::min(kProbePixels, static_cast<int>(longer));
    const Surface probe = file.pixels(window, pixels);
    if (whole) file.opaque = is_opaque(probe.get());
    const std::optional<Rect> visible = visible_part(probe.get());
    if (!visible) return;
    file.ink = window =
        Transform{longer / pixels, window.origin()}(visible->inset(-1)).within(window);
    // A speck is measured again from close up.
    if (!whole || std::max(window.width, window.height) > longer / 4) return;
  }
}

}  // namespace

MeasuredPicture measured(PictureFile picture) {
  MeasuredPicture file{std::move(picture)};
  find_ink(file);
  // A drawing on a white page is still a cut-out.
  if (file.vector && file.ink)
    file.opaque &= scale_to_fit(file.bounds.size(), file.ink->size()) > 0.9;
  if (!file.opaque) file.as_jpeg = nullptr;
  return file;
}

}  // namespace puzzlebook
