#include "art/silhouette.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/random.hpp"

namespace puzzlebook {
namespace {

using Pixels = std::vector<std::uint8_t>;

// A clear border this wide is kept around the bitmap, so that no step has to watch for its edges.
constexpr int kBorder = 10;

struct Plane {
  int width;
  int height;
  Pixels pixels;

  std::int64_t area() const { return std::count(pixels.begin(), pixels.end(), 1); }
};

// Otsu's method: the level that best splits a histogram in two.
int best_split(const std::array<double, 256>& histogram) {
  double total = 0;
  double total_sum = 0;
  for (int level = 0; level < 256; ++level) {
    total += histogram[level];
    total_sum += level * histogram[level];
  }
  int best = 0;
  double best_spread = 0;
  double below = 0;
  double below_sum = 0;
  for (int level = 0; level < 255; ++level) {
    below += histogram[level];
    below_sum += level * histogram[level];
    if (below == 0 || below == total) continue;
    const double apart = below_sum / below - (total_sum - below_sum) / (total - below);
    const double spread = below * (total - below) * apart * apart;
    if (spread > best_spread) {
      best_spread = spread;
      best = level;
    }
  }
  return best;
}

// With a clear ground, ink is what is opaque. Otherwise it is what differs from the rim's colour.
Plane ink_of(cairo_surface_t* bitmap) {
  const int width = cairo_image_surface_get_width(bitmap);
  const int height = cairo_image_surface_get_height(bitmap);
  const auto channel = [data = cairo_image_surface_get_data(bitmap),
                        stride = cairo_image_surface_get_stride(bitmap)](int x, int y, int shift) {
    return static_cast<int>(reinterpret_cast<const std::uint32_t*>(data + y * stride)[x] >> shift &
                            255);
  };
  std::int64_t clear = 0;
  std::array<std::vector<int>, 3> rim;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      clear += channel(x, y, 24) < 128 ? 1 : 0;
      if (x > 0 && y > 0 && x + 1 < width && y + 1 < height) continue;
      for (int c = 0; c < 3; ++c) rim[c].push_back(channel(x, y, 8 * c));
    }
  }
  std::array<int, 3> ground{};
  for (int c = 0; c < 3; ++c) {
    // A shape cropped close touches the rim, so the lighter part of it is taken for the ground.
    const auto typical = rim[c].begin() + static_cast<std::ptrdiff_t>(rim[c].size() * 4 / 5);
    std::nth_element(rim[c].begin(), typical, rim[c].end());
    ground[c] = *typical;
  }

  const bool cut_out = clear * 100 > std::int64_t{width} * height;
  Plane plane{width + 2 * kBorder, height + 2 * kBorder, {}};
  plane.pixels.resize(static_cast<std::size_t>(plane.width) * plane.height);
  std::array<double, 256> histogram{};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      int strength = cut_out ? channel(x, y, 24) : 0;
      for (int c = 0; c < 3 && !cut_out; ++c)
        strength = std::max(strength, std::abs(channel(x, y, 8 * c) - ground[c]));
      plane.pixels[(y + kBorder) * plane.width + x + kBorder] = strength;
      ++histogram[strength];
    }
  }
  constexpr int kNoise = 32;
  const int threshold = cut_out ? 64 : std::max(kNoise, best_split(histogram));
  for (std::uint8_t& pixel : plane.pixels) pixel = pixel > threshold ? 1 : 0;
  return plane;
}

// Spreads the pixels that have `value` by `radius`, through a 3-4 chamfer distance.
Plane spread(Plane plane, std::uint8_t value, int radius) {
  const int width = plane.width;
  std::vector<int> distance(plane.pixels.size());
  std::transform(plane.pixels.begin(), plane.pixels.end(), distance.begin(),
                 [&](std::uint8_t pixel) { return pixel == value ? 0 : 1 << 20; });
  const int last = static_cast<int>(distance.size()) - 1;
  for (const int way : {1, -1}) {
    for (int step = width + 1; step <= last; ++step) {
      const int i = way > 0 ? step : last - step;
      const int above = i - way * width;
      distance[i] = std::min({distance[i], distance[i - way] + 3, distance[above] + 3,
                              distance[above - 1] + 4, distance[above + 1] + 4});
    }
  }
  for (int i = 0; i <= last; ++i) {
    if (distance[i] <= 3 * radius) plane.pixels[i] = value;
  }
  return plane;
}

// Everything that cannot be reached from outside, once small gaps in the outline are closed.
Plane with_holes_filled(const Plane& ink) {
  constexpr int kGap = 4;
  const Plane thick = spread(ink, 1, kGap);
  Plane solid{ink.width, ink.height, Pixels(ink.pixels.size(), 1)};
  std::vector<int> pending{0};
  while (!pending.empty()) {
    const int at = pending.back();
    pending.pop_back();
    for (const int next : {at - 1, at + 1, at - ink.width, at + ink.width}) {
      if (next < 0 || next >= std::ssize(solid.pixels) || solid.pixels[next] == 0 ||
          thick.pixels[next] != 0)
        continue;
      solid.pixels[next] = 0;
      pending.push_back(next);
    }
  }
  return spread(solid, 0, kGap);
}

// Line art is ink that mostly wears away where a solid shape would only get thinner.
bool is_line_art(const Plane& ink) {
  const int radius = std::max(ink.width, ink.height) / 32;
  return spread(spread(ink, 0, radius), 1, radius).area() * 10 < ink.area() * 7;
}

}  // namespace

std::optional<Silhouette> trace_silhouette(cairo_surface_t* bitmap, Holes holes) {
  Plane plane = ink_of(bitmap);
  if (holes == Holes::kFill || (holes == Holes::kFillIfLineArt && is_line_art(plane)))
    plane = with_holes_filled(plane);
  if (plane.area() < 16) return std::nullopt;

  int left = plane.width;
  int right = 0;
  int top = plane.height;
  int bottom = 0;
  for (int y = 0; y < plane.height; ++y) {
    for (int x = 0; x < plane.width; ++x) {
      if (plane.pixels[y * plane.width + x] == 0) continue;
      left = std::min(left, x);
      right = std::max(right, x + 1);
      top = std::min(top, y);
      bottom = y + 1;
    }
  }
  Silhouette shape{.width = right - left, .height = bottom - top};
  for (int y = top; y < bottom; ++y) {
    const auto row = plane.pixels.begin() + y * plane.width;
    shape.inside.insert(shape.inside.end(), row + left, row + right);
  }
  shape.identity =
      mix(shape.width, {reinterpret_cast<const char*>(shape.inside.data()), shape.inside.size()});
  return shape;
}

}  // namespace puzzlebook
