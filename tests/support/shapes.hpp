#pragma once

// Silhouettes made by arithmetic, so that they are the same on every machine.

#include <memory>

#include "puzzlebook/grid/tiling.hpp"

namespace puzzlebook::testing {

/// `inside(x, y)` is asked for points from -1 to 1.
template <class Inside>
std::shared_ptr<const Silhouette> silhouette(Inside inside) {
  constexpr int kSide = 200;
  Silhouette shape{kSide, kSide};
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x)
      shape.inside.push_back(inside((x + 0.5) / 100 - 1, (y + 0.5) / 100 - 1) ? 1 : 0);
  }
  return std::make_shared<const Silhouette>(std::move(shape));
}

inline auto heart() {
  return silhouette([](double x, double y) {
    return y < -0.2 ? norm({std::abs(x) - 0.48, y + 0.48}) < 0.52 : std::abs(x) < (1 - y) * 0.77;
  });
}
inline auto ring() {
  return silhouette([](double x, double y) { return std::abs(norm({x, y}) - 0.7) < 0.3; });
}
inline auto islands() {
  return silhouette([](double x, double y) { return std::abs(x) > 0.25 && std::abs(y) > 0.25; });
}

}  // namespace puzzlebook::testing
