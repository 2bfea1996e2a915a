#include "build/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "job/values.hpp"

namespace puzzlebook {
namespace {

using Json = nlohmann::ordered_json;

double rounded(double value, double steps) { return std::round(value * steps) / steps; }

// A file's name need not be valid UTF-8.
std::string text_of(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void add_facts(Json& entry, const Order& order, const Puzzle& puzzle, double corridor) {
  const MazeSpec& spec = puzzle.spec;
  const Census census = take_census(*puzzle.maze);
  if (!order.name.value.empty()) entry["name"] = order.name.value;
  entry["grid"] = spec.grid;
  entry["size"] = {spec.size.columns, spec.size.rows};
  entry["algorithm"] = spec.algorithm;
  entry["seed"] = std::to_string(spec.seed);
  if (spec.level) entry["difficulty"] = *spec.level;
  if (spec.loops > 0) entry["loops"] = spec.loops;
  for (const auto& [key, place] :
       {std::pair{"start", spec.start.value}, {"finish", spec.finish.value}}) {
    if (place.kind == Place::kAuto) continue;
    entry[key] = place.kind == Place::kAddress
                     ? fmt::format("{},{}", place.address.column, place.address.row)
                     : place_words()[place.kind];
  }
  entry["cells"] = census.cells;
  entry["passages"] = census.passages;
  entry["dead_ends"] = census.dead_ends;
  entry["solution_length"] = puzzle.maze->solution.size();
  entry["effort"] = rounded(effort(*puzzle.maze), 10);
  entry["corridor_mm"] = rounded(in_mm(corridor), 100);
  entry["fingerprint"] = fmt::format("{:016x}", puzzle.fingerprint);
}

Json box_of(const Spot& spot, const Document& document) {
  const Rect box = spot.box.moved(document.pages[spot.page].media.origin() * -1);
  return {rounded(box.x, 100), rounded(box.y, 100), rounded(box.width, 100),
          rounded(box.height, 100)};
}

}  // namespace

std::string book_report(const Job& job, const std::vector<std::filesystem::path>& files,
                        const std::vector<Order>& orders, const std::vector<Puzzle>& puzzles,
                        const Layout& layout, const Workers& workers) {
  std::vector<std::string> entries(orders.size());
  workers.run("Measuring", orders.size(), [&](std::size_t i) {
    const auto& [puzzle, key, corridor] = layout.mazes[i];
    Json entry{{"number", orders[i].number},
               {"page", puzzle.page + 1},
               {"answer_page", key ? Json(key->page + 1) : Json()},
               {"box", box_of(puzzle, layout.book)},
               {"answer_box",
                key ? box_of(*key, layout.key.pages.empty() ? layout.book : layout.key) : Json()}};
    add_facts(entry, orders[i], puzzles[i], corridor);
    entries[i] = text_of(entry);
  });
  // One maze a line.
  return fmt::format("{{\"seed\": \"{}\", \"pages\": {}, \"files\": {}, \"mazes\": [\n  {}]}}\n",
                     job.seed.value, layout.book.pages.size(),
                     text_of(std::vector<std::string>(files.begin(), files.end())),
                     fmt::join(entries, ",\n  "));
}

bool is_report(const std::filesystem::path& file) {
  std::string start(64, '\0');
  std::ifstream(file).read(start.data(), std::ssize(start));
  return start.starts_with("{\"seed\": \"") && start.find("\", \"pages\": ") != std::string::npos;
}

std::string maze_statistics(const Order& order, const Puzzle& puzzle, double corridor) {
  Json entry{{"number", order.number}};
  add_facts(entry, order, puzzle, corridor);
  entry["generate_seconds"] = puzzle.times.generate_seconds;
  entry["solve_seconds"] = puzzle.times.solve_seconds;
  return text_of(entry) + "\n";
}

}  // namespace puzzlebook
