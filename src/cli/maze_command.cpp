#include "cli/maze_command.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "book/orders.hpp"
#include "book/requests.hpp"
#include "build/report.hpp"
#include "core/words.hpp"
#include "host/destinations.hpp"
#include "host/disk.hpp"
#include "host/files.hpp"
#include "host/threads.hpp"
#include "kinds/kinds.hpp"
#include "kinds/maze/draw/single_sheet.hpp"
#include "kinds/maze/sizing.hpp"

namespace puzzlebook {
namespace fs = std::filesystem;
namespace {

constexpr int kMostDrawnCells = 25'000'000;
constexpr int kMostTextCells = 1'000'000;

std::string format_of(const fs::path& path) { return path == "-" ? ".txt" : ending_of(path); }

SizedMaze size_for(const BookTools& tools, const Order& whole) {
  MazeOrder order = maze_of(whole);
  Sizer sizer(tools);
  if (!order.size.value && (order.age.value || order.shape.value || order.reveal.value)) {
    // These take the size that they would have on a page of a book.
    Placing placing = placing_of(tools, whole);
    placing.on_poster = [](GridSize) { return std::nullopt; };
    return sizer.settle(order, placing);
  }
  if (!order.size.value)
    order.size.value = tiling_named(order.spec.grid).round ? GridSize{10, 10} : order.spec.size;
  return sizer.settle(order);
}

// A report's entry without the page fields, and with the times.
std::string statistics_of(const Order& order, const MazeFigure& figure) {
  nlohmann::ordered_json entry{{"number", order.number}};
  add_puzzle_facts(entry, order, *figure.puzzle, figure);
  entry["generate_seconds"] = figure.puzzle->times.generate_seconds;
  entry["solve_seconds"] = figure.puzzle->times.solve_seconds;
  return entry.dump() + "\n";
}

template <class Items>
std::vector<Listed> listed(const Items& items) {
  std::vector<Listed> all;
  all.reserve(items.size());
  for (const auto& item : items) all.push_back({item.name, item.description});
  return all;
}

}  // namespace

std::vector<Listed> maze_algorithms() { return listed(algorithms()); }
std::vector<Listed> maze_grids() { return listed(tilings()); }

bool names_a_format(const fs::path& path) {
  const std::string ending = format_of(path);
  return ending == ".pdf" || ending == ".svg" || ending == ".png" || ending == ".txt";
}

void write_single_maze(const Job& job, const SingleOptions& options) {
  // Both may go to the terminal, one after the other.
  check_destinations({{options.output, Content::kSheets, format_of(options.output), true},
                      {options.solution == "-" ? "" : options.solution, Content::kAnswers,
                       format_of(options.solution), true}},
                     job.inputs);
  const std::vector<Order> orders{take_orders(job, all_kinds()).front()};
  const BookTools tools(job, disk(), all_kinds());
  const SizedMaze sized = size_for(tools, orders.front());
  for (const fs::path& path : {options.output, options.solution}) {
    const int most = format_of(path) == ".txt" ? kMostTextCells : kMostDrawnCells;
    if (!path.empty() && cell_count(*sized.grid) > most) {
      throw Failure(maze_of(orders.front()).size.at,
                    fmt::format("a maze drawn {} has at most {} cells",
                                most == kMostTextCells ? "as text" : "to a file", most),
                    "use --stats alone to measure it without drawing it");
    }
  }
  const Workers workers = threads();
  PuzzleCache cache;
  Requests requests;
  requests.push_back(request_maze(maze_of(orders.front()), sized));
  const Puzzles made = make_puzzles(job, orders, requests, workers, cache);
  const auto& puzzle = static_cast<const MazePuzzle&>(*made.front());
  const SingleSheet sheet =
      draw_single_sheet(tools, orders.front(), puzzle, options.width, !options.solution.empty());

  Outputs outputs;
  BatchCache batches;
  std::string caption = printable(orders.front().caption.value);
  if (!caption.empty()) caption += "\n";
  for (const bool solved : {false, true}) {
    const fs::path& path = solved ? options.solution : options.output;
    if (path.empty()) continue;
    const Page& page = solved ? sheet.answer : sheet.puzzle;
    const std::string ending = format_of(path);
    outputs.add(path, ending == ".pdf"   ? render_pdf({.pages = {page}}, workers, batches)
                      : ending == ".svg" ? render_svg(page)
                      : ending == ".png" ? render_png(page, options.dpi)
                                         : caption + as_text(puzzle, solved));
  }
  if (options.statistics) outputs.add("-", statistics_of(orders.front(), sheet.figure));
  outputs.commit();
}

}  // namespace puzzlebook
