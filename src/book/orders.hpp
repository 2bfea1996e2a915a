#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puzzlebook/job/job.hpp"

namespace puzzlebook {

/// One maze as the job asks for it, with layers, lists, ramps and themes worked out.
struct Order {
  Position at;
  std::size_t section = 0;
  int number = 0;  // through the book, from 1
  int turn = 0;    // among the section's mazes, or the child's, from 0
  Text name;
  /// Among all mazes for children of that name, from 1; or 0 if it is the only one.
  int number_for_child = 0;
  /// With `same_maze`, the index of the order whose maze and key this sheet shares.
  std::optional<std::size_t> copy_of;

  /// All but the size, the seed and the pictures, which come later.
  MazeSpec spec;
  Located<std::optional<GridSize>> size;
  Located<std::optional<double>> age;
  Located<Picture> shape;
  Located<Picture> reveal;
  std::optional<std::uint64_t> own_seed;
  /// In a ramp of sizes that has no level: chosen among several so that the effort rises with it.
  bool steadied = false;

  int stars = 0;
  Located<Picture> start_picture;
  Located<Picture> finish_picture;
  Text caption;
  /// What lies along the solution. An empty item is the gap between two words.
  Located<std::vector<std::string>> spell;
  Text spelt;  // as typed
};

/// Throws Failure for keys that cannot go together.
std::vector<Order> take_orders(const Job& job);

}  // namespace puzzlebook
