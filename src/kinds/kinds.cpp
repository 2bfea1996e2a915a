#include "kinds/kinds.hpp"

#include "kinds/maze/kind.hpp"

namespace puzzlebook {

const Kinds& all_kinds() {
  // One row for each kind. The first is the default.
  static const Kinds kinds({
      &maze_kind(),
  });
  return kinds;
}

}  // namespace puzzlebook
