#include "pages/frames.hpp"

#include <array>

#include "core/random.hpp"

namespace puzzlebook {
namespace {

constexpr std::array<Color, 5> kParty{{{0.98, 0.55, 0.50},
                                       {1.00, 0.80, 0.30},
                                       {0.50, 0.80, 0.55},
                                       {0.45, 0.72, 0.95},
                                       {0.76, 0.62, 0.93}}};

// Motifs are drawn within a circle of radius 1 about (0, 0), with y pointing into the page.
struct Part {
  Path path;
  Color color;
};
using Motif = std::vector<Part>;

Path heart() {
  return Path()
      .move({0, 0.85})
      .curve({-1.5, -0.2}, {-0.55, -1.2}, {0, -0.4})
      .curve({0.55, -1.2}, {1.5, -0.2}, {0, 0.85})
      .close();
}

Path leaf() {
  return Path()
      .move({-0.95, 0})
      .curve({-0.4, -0.7}, {0.4, -0.6}, {0.95, 0})
      .curve({0.4, 0.6}, {-0.4, 0.7}, {-0.95, 0})
      .close();
}

Path wave() {
  return Path()
      .move({-0.95, 0.45})
      .curve({-0.5, 0.35}, {-0.55, -0.65}, {0.2, -0.65})
      .curve({0.5, -0.65}, {0.7, -0.45}, {0.7, -0.25})
      .curve({0.2, -0.45}, {0.1, 0.4}, {0.95, 0.45})
      .curve({0.4, 0.7}, {-0.4, 0.7}, {-0.95, 0.45})
      .close();
}

Path turned_by(Path path, double turns, double scale = 1) {
  return path.map([by = on_circle(turns) * scale](Point point) { return turned(point, by); });
}

// `side` is how many quarter turns round the page the motif stands.
Motif motif(Frame frame, int index, int side, Random& random) {
  const bool odd = index % 2 != 0;
  const Color party = kParty[index % kParty.size()];
  switch (frame) {
    case Frame::kStars:
      return {{turned_by(Path().star({}, 1), random.fraction() * 0.1 - 0.05, odd ? 0.55 : 0.95),
               kParty[odd ? 3 : 1]}};
    case Frame::kHearts:
      return {{turned_by(heart(), odd ? 0.04 : -0.04, odd ? 0.6 : 0.92),
               odd ? Color{1, 0.76, 0.82} : kParty[0]}};
    case Frame::kDots:
      return {{Path().circle({}, odd ? 0.35 : 0.68), party}};
    case Frame::kFlowers: {
      if (odd) return {{turned_by(leaf(), side * 0.25 + 0.1, 0.65), kParty[2]}};
      Motif flower;
      for (int petal = 0; petal < 5; ++petal) {
        flower.push_back({Path().circle(on_circle(petal * 0.2 - 0.25) * 0.56, 0.38),
                          kParty[index % 4 == 0 ? 0 : 4]});
      }
      flower.push_back({Path().circle({}, 0.32), kParty[1]});
      return flower;
    }
    case Frame::kLeaves:
      return {{turned_by(leaf(), side * 0.25 + (odd ? 0.09 : -0.09)),
               odd ? kParty[2] : Color{0.74, 0.86, 0.42}}};
    case Frame::kBunting:
      return {
          {turned_by(
               Path().move({-0.72, -0.68}).bend({0, -0.5}, {0.72, -0.68}).line({0, 0.92}).close(),
               side * 0.25),
           party}};
    case Frame::kWaves:
      return {{wave(), odd ? kParty[3] : Color{0.55, 0.86, 0.88}}};
    case Frame::kConfetti:
    case Frame::kNone:
      break;
  }
  const std::array bits{Path().star({}, 1), Path().circle({}, 0.6), heart(), leaf()};
  Path bit = turned_by(bits[random.below(bits.size())], random.fraction(), 0.55);
  return {{bit.map(Transform{1, on_circle(random.fraction()) * 0.4}), party}};
}

}  // namespace

std::shared_ptr<const Stamp> stamp_frame(const BookTools& tools, Frame frame, Size size,
                                         double width) {
  const Rect track = Rect{0, 0, size.width, size.height}.inset(width / 2);
  const std::array<Point, 4> corners{{track.origin(),
                                      {track.right(), track.y},
                                      {track.right(), track.bottom()},
                                      {track.x, track.bottom()}}};
  Random random(static_cast<int>(frame));
  Drawing drawing;
  int index = 0;
  for (int side = 0; side < 4; ++side) {
    const Point from = corners[side];
    const Point to = corners[(side + 1) % 4];
    // An even number on each side, so that the four corners match.
    const int count =
        2 * std::max(1, static_cast<int>(norm(to - from) /
                                         (width * (frame == Frame::kConfetti ? 1.5 : 1.9))));
    for (int i = 0; i < count; ++i) {
      Motif parts = motif(frame, index++, side, random);
      if (frame == Frame::kBunting && i == 0)
        parts = {{Path().circle({}, 0.55), parts.front().color}};
      for (auto& [path, color] : parts) {
        path.map(Transform{width * 0.44, between(from, to, 1.0 * i / count)});
        drawing.emplace_back(
            Shape{std::move(path), tools.ink(color), tools.pen(color.mixed(kBlack, 0.25), 0.6)});
      }
    }
  }
  return stamp_of(std::move(drawing), {0, 0, size.width, size.height});
}

}  // namespace puzzlebook
