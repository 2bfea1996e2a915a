#include "cli/maze_command.hpp"

#include <fmt/format.h>

#include "book/plan.hpp"
#include "build/report.hpp"
#include "core/words.hpp"
#include "host/destinations.hpp"
#include "host/disk.hpp"
#include "host/files.hpp"
#include "kinds/maze/draw/single_sheet.hpp"
#include "render/render.hpp"

namespace puzzlebook {
namespace fs = std::filesystem;
namespace {

constexpr int kMostDrawnCells = 25'000'000;
constexpr int kMostTextCells = 1'000'000;

std::string format_of(const fs::path& path) { return path == "-" ? ".txt" : ending_of(path); }

SizedMaze pattern_for(Toolkit& tools, Order order) {
  Sizer sizer(tools);
  if (!order.size.value && (order.age.value || order.shape.value || order.reveal.value)) {
    // These take the size that they would have on a page of a book.
    return sizer.settle(order, room_for(tools, PageGeometry(tools, 1), order),
                        [](GridSize) { return std::nullopt; });
  }
  if (!order.size.value)
    order.size.value = order.spec.grid == "polar" ? GridSize{10, 10} : order.spec.size;
  return sizer.settle(order);
}

}  // namespace

bool names_a_format(const fs::path& path) {
  const std::string ending = format_of(path);
  return ending == ".pdf" || ending == ".svg" || ending == ".png" || ending == ".txt";
}

void write_single_maze(const Job& job, const SingleOptions& options) {
  // Both may go to the terminal, one after the other.
  check_destinations({{options.output, Content::kSheets, format_of(options.output), true},
                      {options.solution == "-" ? "" : options.solution, Content::kKey,
                       format_of(options.solution), true}},
                     job.inputs);
  const std::vector<Order> orders{take_orders(job).front()};
  Toolkit tools(job, disk());
  const SizedMaze pattern = pattern_for(tools, orders.front());
  for (const fs::path& path : {options.output, options.solution}) {
    const int most = format_of(path) == ".txt" ? kMostTextCells : kMostDrawnCells;
    if (!path.empty() && cell_count(*pattern.grid) > most) {
      throw Failure(orders.front().size.at,
                    fmt::format("a maze drawn {} has at most {} cells",
                                most == kMostTextCells ? "as text" : "to a file", most),
                    "use --stats alone to measure it without drawing it");
    }
  }
  const Workers workers;
  MazeCache cache;
  const Puzzle puzzle = make_puzzles(job, orders, {pattern}, workers, cache).front();
  const SingleSheet sheet =
      draw_single_sheet(tools, orders.front(), puzzle, options.width, !options.solution.empty());

  Outputs outputs;
  BatchCache plates;
  std::string caption = printable(orders.front().caption.value);
  if (!caption.empty()) caption += "\n";
  for (const bool solved : {false, true}) {
    const fs::path& path = solved ? options.solution : options.output;
    if (path.empty()) continue;
    const Page& page = solved ? sheet.key : sheet.puzzle;
    const std::string ending = format_of(path);
    outputs.add(path, ending == ".pdf"   ? render_pdf({.pages = {page}}, workers, plates)
                      : ending == ".svg" ? render_svg(page, workers)
                      : ending == ".png" ? render_png(page, options.dpi)
                                         : caption + as_text(puzzle, solved));
  }
  if (options.statistics) outputs.add("-", maze_statistics(orders.front(), puzzle, sheet.corridor));
  outputs.commit();
}

}  // namespace puzzlebook
