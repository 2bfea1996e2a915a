#include "build/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

namespace puzzlebook {
namespace {

using Json = nlohmann::ordered_json;

double rounded(double value, double steps) { return std::round(value * steps) / steps; }

// A file's name need not be valid UTF-8.
std::string text_of(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json box_of(const Spot& spot, const Document& document) {
  const Rect box = spot.box.moved(document.pages[spot.page].media.origin() * -1);
  return {rounded(box.x, 100), rounded(box.y, 100), rounded(box.width, 100),
          rounded(box.height, 100)};
}

}  // namespace

void add_puzzle_facts(Json& entry, const Order& order, const Puzzle& puzzle, const Figure& figure) {
  if (!order.name.value.empty()) entry["name"] = order.name.value;
  entry["seed"] = std::to_string(puzzle.seed);
  figure.add_facts(entry);
  entry["fingerprint"] = fmt::format("{:016x}", puzzle.fingerprint);
}

std::string book_report(const Edition& edition, const Kinds& kinds, const Workers& workers) {
  const std::vector<Order>& orders = edition.orders;
  const Layout& layout = edition.layout;
  std::vector<std::string> entries(orders.size());
  workers.run("Measuring", orders.size(), [&](std::size_t i) {
    const auto& [puzzle, answer, figure] = layout.puzzles[i];
    Json entry{
        {"number", orders[i].number},
        {"page", puzzle.page + 1},
        {"answer_page", answer ? Json(answer->page + 1) : Json()},
        {"box", box_of(puzzle, layout.book)},
        {"answer_box",
         answer ? box_of(*answer, layout.answers.pages.empty() ? layout.book : layout.answers)
                : Json()}};
    add_puzzle_facts(entry, orders[i], *edition.puzzles[i], *figure);
    entries[i] = text_of(entry);
  });
  const Summary& summary = edition.summary;
  std::string report = fmt::format(
      R"({{"seed": "{}", "pages": {}, "files": {})", summary.seed, layout.book.pages.size(),
      text_of(std::vector<std::string>(summary.files.begin(), summary.files.end())));
  for (const Kind* kind : kinds.all()) {
    std::vector<std::string_view> its;
    for (const Order* order : orders_of(*kind, orders))
      its.emplace_back(entries[order - orders.data()]);
    // One puzzle a line.
    report += fmt::format(", \"{}\": [\n  {}]", kind->keys.plural, fmt::join(its, ",\n  "));
  }
  return report + "}\n";
}

bool begins_report(std::string_view start) {
  return start.starts_with(R"({"seed": ")") &&
         start.find(R"(", "pages": )") != std::string_view::npos;
}

}  // namespace puzzlebook
