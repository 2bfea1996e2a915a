#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "puzzlebook/grid/grid.hpp"

namespace puzzlebook::testing {

/// The plain way to draw a book with Cairo: one thread, one path for each maze with a segment for
/// each wall, and the same again on its answer page.
void draw_baseline(const std::string& path, GridSize size, const std::vector<std::uint64_t>& seeds);

}  // namespace puzzlebook::testing
