#pragma once

#include <string>

#include "puzzlebook/core/diagnostic.hpp"

namespace puzzlebook {

/// One of a printer's rules, and what was measured against it.
struct Rule {
  std::string name;
  std::string required;
  std::string measured;
  bool met = true;
  Position at;  // the line to change if it is not met
  std::string hint;
  bool checked = true;  // if not, it is for the user to look up, and counts as met
};

}  // namespace puzzlebook
