#include "book/plan.hpp"

#include <fmt/format.h>

#include <numeric>

#include "book/page_order.hpp"
#include "book/poster.hpp"
#include "core/words.hpp"

namespace puzzlebook {
namespace {

constexpr std::int64_t kMostBookCells = 50'000'000;

void refuse_clashes(const Job& job) {
  const Print& print = job.print;
  if (print.booklet.value && !print.at_home()) {
    throw Failure(
        print.booklet.at,
        "a booklet is for a home printer: a print service folds and binds the pages itself",
        "remove one of the two");
  }
  if (print.booklet.value && job.page.bleed.value.value_or(Length{}).points > 0) {
    throw Failure(job.page.bleed.at, "a booklet is not trimmed, so it has no bleed",
                  "remove this line");
  }
  if (print.has_cover() && print.at_home()) {
    throw Failure(
        print.cover.blurb.at.otherwise(print.cover.picture.at).otherwise(print.cover.file.at),
        "a cover needs a printer, whose paper decides the width of the spine",
        "write 'template: kdp' or 'template: lulu'");
  }
  for (const Section& section : job.sections) {
    if (!section.poster.value) continue;
    if (print.booklet.value || !print.at_home()) {
      throw Failure(section.poster.at,
                    "a poster needs loose sheets, which a bound book does not have",
                    "give it a job of its own");
    }
    if (job.page.blank_backs.value) {
      throw Failure(section.poster.at,
                    "a poster is printed on one side of the paper, so it has no 'blank_backs'",
                    "give it a job of its own");
    }
    if (section.per_page.value > 1) {
      throw Failure(section.per_page.at, "a poster holds one maze",
                    "remove 'per_page' or 'poster'");
    }
  }
}

void count_cells(const Order& order, GridSize size, std::int64_t& cells) {
  cells += order.copy_of ? 0 : cells_against_limit(order, size);
  if (cells > kMostBookCells) {
    throw Failure(
        order.at, fmt::format("this takes the book past the limit of {} cells", kMostBookCells),
        "split it into volumes; a cell of another grid, a shape or a weave counts as four");
  }
}

std::vector<SizedMaze> settle_sizes(Toolkit& tools, Sizer& sizer, const PageGeometry& geometry,
                                    const std::vector<Order>& orders, const Workers& workers) {
  std::int64_t cells = 0;
  for (const Order& order : orders)
    count_cells(order, order.size.value.value_or(GridSize{}), cells);
  const Job& job = tools.job;
  const bool loose_sheets =
      job.print.at_home() && !job.print.booklet.value && !job.page.blank_backs.value;
  std::vector<SizedMaze> patterns(orders.size());
  workers.run("Planning", orders.size(), [&](std::size_t i) {
    const auto poster_room = [&](GridSize sheets) -> std::optional<Room> {
      if (!loose_sheets || std::max(sheets.columns, sheets.rows) > kMostPosterSheets)
        return std::nullopt;
      return room_in(tools,
                     divide(tools, orders[i], Poster(geometry, sheets).whole(), Role::kPuzzle),
                     orders[i]);
    };
    patterns[i] = blaming(orders[i].at, [&] {
      return sizer.settle(orders[i], room_for(tools, geometry, orders[i]), poster_room);
    });
  });
  check_walls(tools, orders, patterns);
  cells = 0;
  for (std::size_t i = 0; i < orders.size(); ++i)
    count_cells(orders[i], patterns[i].spec.size, cells);
  return patterns;
}

// Finds how many mazes, like the last, to add or to drop.
void check_page_count(Toolkit& tools, const std::vector<Order>& orders, const Plan& plan) {
  const Printer& printer = *tools.printer;
  const Printer::Trim* trim = printer.trim_for(plan.geometry.trim());
  const auto pages = static_cast<int>(plan.book.size());
  if (trim == nullptr) return;  // preflight says so
  const int most = trim->most_pages.at(tools.job.print.paper.value);
  if (pages >= printer.fewest_pages && pages <= most) return;
  const bool too_few = pages < printer.fewest_pages;
  const auto mended_by = [&](std::size_t change) {
    Selection selection(too_few ? orders.size() : orders.size() - change);
    std::iota(selection.begin(), selection.end(), 0);
    if (too_few) selection.insert(selection.end(), change, orders.size() - 1);
    Plan tried = plan;
    arrange(tools, orders, selection, tried);
    return too_few ? std::ssize(tried.book) >= printer.fewest_pages
                   : std::ssize(tried.book) <= most;
  };
  std::size_t failing = 0;
  std::size_t enough = too_few && !orders.empty() ? 36 * printer.fewest_pages : orders.size();
  while (enough > failing + 1) {
    const std::size_t middle = (failing + enough) / 2;
    (mended_by(middle) ? enough : failing) = middle;
  }
  throw Failure(orders.empty() ? tools.job.sections.back().at : orders.back().at,
                fmt::format("the book has {}, and {} prints {} to {}", counted(pages, "page"),
                            printer.title, printer.fewest_pages, most),
                orders.empty()
                    ? "add a section of mazes"
                    : fmt::format("{} {}", too_few ? "add" : "drop", counted(enough, "maze")));
}

}  // namespace

Room room_for(Toolkit& tools, const PageGeometry& geometry, const Order& order) {
  const Section& section = tools.job.sections[order.section];
  PageParts has = parts_of_puzzle_page(tools.job, section);
  const auto room = [&](bool heading) {
    has.heading = heading;
    const Rect place =
        section.poster.value
            ? Poster(geometry, *section.poster.value).whole()
            : places_in(geometry.regions(0, has).body, section.per_page.value).front();
    return room_in(tools, divide(tools, order, place, Role::kPuzzle), order);
  };
  // What it has both with a heading and without, so that a section's title does not change its
  // mazes.
  const auto least = [](Size a, Size b) {
    return Size{std::min(a.width, b.width), std::min(a.height, b.height)};
  };
  const Room headed = room(true);
  const Room bare = room(false);
  return {least(headed.upright, bare.upright), least(headed.sideways, bare.sideways)};
}

Plan plan_book(Toolkit& tools, const std::vector<Order>& orders, const Workers& workers) {
  refuse_clashes(tools.job);
  refuse_too_many_pages(tools.job);

  Sizer sizer(tools);
  Selection selection(orders.size());
  std::iota(selection.begin(), selection.end(), 0);
  // More pages may need a wider gutter, which pages less room, which may need more pages.
  for (int pages = 0;;) {
    Plan plan{PageGeometry(tools, pages)};
    plan.patterns = settle_sizes(tools, sizer, plan.geometry, orders, workers);
    arrange(tools, orders, selection, plan);
    pages = static_cast<int>(plan.book.size());
    if (PageGeometry(tools, pages).gutter() > plan.geometry.gutter()) continue;
    if (tools.printer != nullptr) check_page_count(tools, orders, plan);
    return plan;
  }
}

}  // namespace puzzlebook
