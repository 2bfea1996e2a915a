#include "book/plan.hpp"

#include <fmt/format.h>

#include <numeric>

#include "book/page_order.hpp"

#include "core/words.hpp"

namespace puzzlebook {
namespace {

// Finds how many puzzles, like the last, to add or to drop.
void check_page_count(const BookTools& tools, const std::vector<Order>& orders,
                      const Puzzles& puzzles, const Plan& plan) {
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
    arrange(tools, orders, puzzles, selection, tried);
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
                    ? "add a section of puzzles"
                    : fmt::format("{} {}", too_few ? "add" : "drop", counted(orders, enough)));
}

}  // namespace

Plan plan_book(const BookTools& tools, const std::vector<Order>& orders, const Puzzles& puzzles) {
  Selection selection(orders.size());
  std::iota(selection.begin(), selection.end(), 0);
  // More pages may need a wider gutter, which leaves less room for text and answers, which may need
  // more pages.
  for (int pages = 0;;) {
    Plan plan{PageGeometry(tools, pages)};
    arrange(tools, orders, puzzles, selection, plan);
    pages = static_cast<int>(plan.book.size());
    if (PageGeometry(tools, pages).gutter() > plan.geometry.gutter()) continue;
    if (tools.printer != nullptr) check_page_count(tools, orders, puzzles, plan);
    return plan;
  }
}

}  // namespace puzzlebook
