#pragma once

#include <optional>
#include <string>

#include "puzzlebook/job/job.hpp"

namespace puzzlebook {

class Kind;

/// One puzzle as the job asks for it, with layers, lists, ramps and themes worked out.
struct Order {
  const Kind* kind = nullptr;
  Position at;
  std::size_t section = 0;
  int number = 0;                  // through the book, from 1
  int turn = 0;                    // among the section's puzzles, or the child's, from 0
  int turn_of_kind = 0;            // the same, among those of its kind
  std::optional<double> progress;  // from 0 to 1, through a section of several
  Text name;
  /// Among all puzzles for children of that name, from 1; or 0 if it is the only one.
  int number_for_child = 0;
  /// With `same_puzzle`, the index of the order whose puzzle and answer this sheet shares.
  std::optional<std::size_t> copy_of;

  std::optional<std::uint64_t> own_seed;
  Located<std::optional<double>> age;
  std::optional<double> level;
  int stars = 0;
  Located<Picture> hero;
  Located<Picture> goal;
  Text caption;
  Settings own;  // what its kind makes of its own keys

  /// Its value from a list.
  template <class T>
  Located<T> in_turn(const Series<T>& series, T fallback = {}) const {
    return series.in_turn(turn_of_kind, std::move(fallback));
  }
  /// Its value from a list or a ramp.
  Located<std::optional<double>> ramped(const Series<double>& series) const;
  Located<std::optional<GridSize>> ramped(const Series<GridSize>& series) const;
};

inline constexpr std::string_view kNameField = "{name}";

/// The name never sets the direction of the sentence that it stands in.
std::string with_name(const std::string& text, const std::string& name);

enum class NameUse { kShown, kDecidesPuzzle };
/// With the child's name for `{name}`. Throws Failure if the section has none to give.
Text with_name(Text text, const Order& order, const Section& section, NameUse use);
Located<Picture> with_name(Located<Picture> picture, const Order& order, const Section& section,
                           NameUse use);

}  // namespace puzzlebook
