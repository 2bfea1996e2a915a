#pragma once

#include <string>

#include "scene/scene.hpp"

namespace puzzlebook {

/// An SVG or SVGZ, with its canvas as its bounds. Both throw Failure with the bare reason.
Artwork load_svg(const std::string& bytes, double longer_side = 1000);

/// Refuses what load_svg() would leave out or paint black in silence.
void check_svg(const std::string& bytes);

}  // namespace puzzlebook
