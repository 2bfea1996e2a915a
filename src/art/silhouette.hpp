#pragma once

#include <optional>

#include "puzzlebook/core/silhouette.hpp"
#include "scene/paint.hpp"

namespace puzzlebook {

enum class Holes { kKeep, kFill, kFillIfLineArt };

/// What stands out from the ground of an ARGB bitmap. Nothing if the bitmap is blank.
std::optional<Silhouette> trace_silhouette(cairo_surface_t* bitmap, Holes holes);

}  // namespace puzzlebook
