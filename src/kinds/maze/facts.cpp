// A maze's fields in the report.

#include <nlohmann/json.hpp>

#include "kinds/maze/draw/figure.hpp"

namespace puzzlebook {

void MazeFigure::add_facts(nlohmann::ordered_json& entry) const {
  const MazeSpec& spec = puzzle->spec;
  const Census census = take_census(maze());
  entry["grid"] = spec.grid;
  entry["size"] = {spec.size.columns, spec.size.rows};
  entry["algorithm"] = spec.algorithm;
  if (spec.level) entry["difficulty"] = *spec.level;
  if (spec.loops > 0) entry["loops"] = spec.loops;
  if (spec.start.value != Place{}) entry["start"] = name_of(spec.start.value);
  if (spec.finish.value != Place{}) entry["finish"] = name_of(spec.finish.value);
  entry["cells"] = census.cells;
  entry["passages"] = census.passages;
  entry["dead_ends"] = census.dead_ends;
  entry["solution_length"] = maze().solution.size();
  entry["effort"] = std::round(effort(maze()) * 10) / 10;
  entry["corridor_mm"] = std::round(in_mm(look.corridor) * 100) / 100;
}

}  // namespace puzzlebook
