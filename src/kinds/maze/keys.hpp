#pragma once

#include "job/keys.hpp"
#include "puzzlebook/maze/maze.hpp"

namespace puzzlebook {

struct MazeKeys {
  static constexpr bool kWholeBook = false;

  Series<GridSize> size;
  Series<std::string> algorithm;
  Series<Place> start;
  Series<Place> finish;
  Series<std::string> grid;
  Series<Picture> shape;
  Series<double> loops;
  Series<double> weave;
  Series<Picture> start_picture;
  Series<Picture> finish_picture;
  Series<std::string> spell;
  Series<Picture> reveal;
};

enum class Walls { kLine, kRounded, kTube };
enum class Markers { kArrows, kWords, kNone };

struct MazeStyle {
  static constexpr bool kWholeBook = true;

  std::optional<Walls> walls;
  Located<std::optional<Length>> wall_width;
  Located<Color> wall_color{kBlack};
  Markers markers = Markers::kArrows;
  bool wave = false;  // in the answers
};

std::vector<Key> maze_keys();

/// As a job would have it.
std::string name_of(Place place);

}  // namespace puzzlebook
