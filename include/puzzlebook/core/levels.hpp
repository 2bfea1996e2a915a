#pragma once

namespace puzzlebook {

inline constexpr double kEasiest = 1;
inline constexpr double kMedium = 3;
inline constexpr double kHardest = 5;

/// Ages beyond 12, on the scale that ramps run along.
inline constexpr double kTeen = 13;
inline constexpr double kAdult = 14;

}  // namespace puzzlebook
