#pragma once

#include "job/catalog.hpp"
#include "kinds/maze/keys.hpp"
#include "puzzle/order.hpp"

namespace puzzlebook {

/// All that a maze takes from its order.
struct MazeOrder {
  Position at;
  int number = 0;
  /// All but the size, the seed and the pictures, which come later.
  MazeSpec spec;
  Located<std::optional<GridSize>> size;
  Located<std::optional<double>> age;
  Located<Picture> shape;
  Located<Picture> reveal;
  /// In a ramp of sizes that has no level: chosen among several so that the effort rises with it.
  bool steadied = false;

  Located<Picture> start_picture;
  Located<Picture> finish_picture;
  /// What lies along the solution. An empty item is the gap between two words.
  Located<std::vector<std::string>> spell;
  Text spelt;  // as typed
};

inline const MazeOrder& maze_of(const Order& order) { return order.own.get<MazeOrder>(); }

void complete_maze_order(Order& order, const Section& section, const Language& words);

}  // namespace puzzlebook
