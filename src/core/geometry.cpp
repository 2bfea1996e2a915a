#include "puzzlebook/core/geometry.hpp"

#include <numbers>

namespace puzzlebook {

Point on_circle(double turns) {
  const double quarters = std::floor(turns * 4 + 0.5);
  const double angle = (turns - quarters / 4) * 2 * std::numbers::pi;
  // Taylor series: within an eighth of a turn, nine terms reach the last bit.
  Point point{1, 1};
  for (int term = 9; term >= 1; --term) {
    point.x = 1 - point.x * angle * angle / ((2 * term - 1) * (2 * term));
    point.y = 1 - point.y * angle * angle / ((2 * term) * (2 * term + 1));
  }
  point.y *= angle;
  for (int left = static_cast<int>(quarters) & 3; left > 0; --left) point = perpendicular(point);
  return point;
}

}  // namespace puzzlebook
