#include <fmt/format.h>

#include <array>

#include "core/words.hpp"
#include "kinds/maze/generate/carver.hpp"

namespace puzzlebook {
namespace {

constexpr std::array kAlgorithms{
    Algorithm{"stalkself", "Long winding walks, joined in one sweep", false, stalkself},
    Algorithm{"division", "Rooms within rooms, with long straight walls", false, division},
    Algorithm{"backtracker", "A long twisting solution and few dead ends", false, backtracker},
    Algorithm{"hunt-and-kill", "Long corridors with deep side turns", false, hunt_and_kill},
    Algorithm{"growing-tree", "Winding corridors that branch often", false, growing_tree},
    Algorithm{"prim", "Many short dead ends and a direct solution", false, prim},
    Algorithm{"kruskal", "An even scatter of short dead ends", false, kruskal},
    Algorithm{"wilson", "No bias at all: every maze is equally likely", false, wilson},
    Algorithm{"aldous-broder", "The same mazes as wilson, made slowly", false, aldous_broder},
    Algorithm{"eller", "Built row by row, with an even texture (square grid only)", true, eller},
    Algorithm{"sidewinder", "One open top row; easy from below (square grid only)", true,
              sidewinder},
    Algorithm{"binary-tree", "A diagonal grain; the easiest of all (square grid only)", true,
              binary_tree},
};

}  // namespace

std::span<const Algorithm> algorithms() { return kAlgorithms; }

const Algorithm& algorithm_for(std::string_view name, bool has_rows) {
  std::vector<std::string> usable;
  bool known = false;
  for (const Algorithm& algorithm : kAlgorithms) {
    known |= algorithm.name == name;
    if (algorithm.needs_rows && !has_rows) continue;
    if (algorithm.name == name) return algorithm;
    usable.emplace_back(algorithm.name);
  }
  throw Failure({},
                known
                    ? fmt::format("{} needs the whole rows of a square grid without a shape", name)
                    : fmt::format("unknown algorithm {}", in_quotes(name)),
                "write " + one_of(usable));
}

}  // namespace puzzlebook
