#include "book/requests.hpp"

#include "book/page_order.hpp"
#include "book/poster.hpp"

namespace puzzlebook {
namespace {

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
      throw Failure(section.per_page.at, "a poster holds one puzzle",
                    "remove 'per_page' or 'poster'");
    }
  }
}

}  // namespace

Placing placing_of(const BookTools& tools, const Order& order) {
  const Job& job = tools.job;
  const Section& section = job.sections[order.section];
  // The thinnest book's, since its length is not yet known.
  const PageGeometry geometry(tools, 0);
  const auto slot_on_poster = [&tools, &order, geometry](GridSize sheets) {
    return divide(tools, order, Poster(geometry, sheets).whole(), Role::kPuzzle);
  };
  const auto slot_on_page = [&] {
    const Rect body = geometry.regions(0, parts_of_puzzle_page(job, section)).body;
    return divide(tools, order,
                  places_in(body, section.per_page.value, columns_for(job, section)).front(),
                  Role::kPuzzle);
  };
  const bool loose_sheets =
      job.print.at_home() && !job.print.booklet.value && !job.page.blank_backs.value;
  return {nominal_place(job, order),
          section.poster.value ? slot_on_poster(*section.poster.value) : slot_on_page(),
          [=](GridSize sheets) {
            const bool possible =
                loose_sheets && std::max(sheets.columns, sheets.rows) <= kMostPosterSheets;
            return possible ? std::optional(slot_on_poster(sheets)) : std::nullopt;
          },
          section.per_page};
}

Requests request_puzzles(const BookTools& tools, const std::vector<Order>& orders,
                         const Workers& workers) {
  refuse_clashes(tools.job);
  refuse_too_many_pages(tools);
  Requests requests(orders.size());
  for (const Kind* kind : tools.kinds_in_book()) {
    const std::vector<const Order*> its = orders_of(*kind, orders);
    Requests made = kind->request(
        tools, its, [&](const Order& order) { return placing_of(tools, order); }, workers);
    for (std::size_t i = 0; i < its.size(); ++i)
      requests[its[i] - orders.data()] = std::move(made[i]);
  }
  return requests;
}

}  // namespace puzzlebook
