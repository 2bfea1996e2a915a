#include "book/page_order.hpp"

#include <fmt/format.h>

#include "book/names.hpp"
#include "book/poster.hpp"

namespace puzzlebook {
namespace {

constexpr std::size_t kMostPages = 30'000;

void check_page_limit(const Section& section, std::size_t pages) {
  if (pages <= kMostPages) return;
  throw Failure(section.at,
                fmt::format("this takes the book past the limit of {} pages", kMostPages),
                "split it into volumes");
}

class Arranger {
 public:
  Arranger(const BookTools& tools, const std::vector<Order>& orders, const Puzzles& puzzles,
           Plan& plan)
      : tools_(tools), job_(tools.job), orders_(orders), puzzles_(puzzles), plan_(plan) {}

  void arrange(const Selection& selection) {
    plan_.book.clear();
    plan_.answers.clear();
    add_front();
    auto next = selection.begin();
    for (std::size_t i = 0; i < job_.sections.size(); ++i) {
      const auto end = std::find_if(next, selection.end(),
                                    [&](std::size_t order) { return orders_[order].section != i; });
      add_section(job_.sections[i], {next, end});
      next = end;
    }
    if (job_.answers.wanted)
      add_answers(selection, job_.answers.own_file ? plan_.answers : plan_.book);
    std::vector<PlannedPage>& book = plan_.book;
    std::ptrdiff_t last_back_page = std::ssize(book);
    for (const OwnPage& page : job_.back) {
      last_back_page = std::ssize(book);
      add_own(page, nullptr);
    }
    // A booklet's last page is its back cover, so the blank ones go before it.
    const bool booklet = job_.print.booklet.value;
    const std::size_t multiple = booklet ? 4 : plan_.geometry.bound() ? 2 : 1;
    while (book.size() % multiple != 0)
      book.emplace(booklet ? book.begin() + last_back_page : book.end());
  }

 private:
  // A booklet is too thin to spend pages on this.
  void start_on_right(std::vector<PlannedPage>& pages) const {
    if (plan_.geometry.bound() && !job_.print.booklet.value && pages.size() % 2 != 0)
      pages.emplace_back();
  }

  void add_front() {
    std::vector<PlannedPage>& book = plan_.book;
    const Front& front = job_.front;
    // A sheet's heading, the cover and the copyright notice may show these instead.
    const bool shown = job_.page.name_line || job_.print.has_cover();
    const bool byline =
        !job_.subtitle.value.empty() || (!job_.author.value.empty() && !front.copyright);
    if (front.title_page && (!job_.title.value.empty() || (byline && !shown)))
      book.push_back({PlannedPage::kTitle});
    if (front.copyright) book.push_back({PlannedPage::kCopyright});
    if (front.belongs_to) {
      start_on_right(book);
      book.push_back({PlannedPage::kBelongsTo});
    }
    for (const Kind* kind : tools_.kinds_in_book()) {
      if (front.instructions)
        book.push_back({.type = PlannedPage::kInstructions,
                        .has = {.heading = true},
                        .opens = true,
                        .explains = kind});
    }
    if (!front.contents) return;
    const auto titled = [](const OwnPage& page) { return page.title.value.empty() ? 0U : 1U; };
    std::size_t entries = job_.answers.wanted && !job_.answers.own_file ? 1 : 0;
    for (const Section& section : job_.sections)
      entries += section.puzzles_each() > 0 ? 1 : titled(section.own);
    for (const OwnPage& page : job_.back) entries += titled(page);
    const auto each = static_cast<std::size_t>(
        plan_.geometry.regions(0, {.heading = true}).body.height / contents_pitch(plan_.geometry));
    for (std::size_t first = 0; first == 0 || first < entries;
         first += std::max<std::size_t>(each, 1)) {
      book.push_back({.type = PlannedPage::kContents,
                      .has = {.heading = true},
                      .opens = first == 0,
                      .first = first});
    }
  }

  void add_own(const OwnPage& own, const Section* section) {
    const PageParts has{.heading = !own.title.value.empty(), .section = section};
    const Rect body = plan_.geometry.regions(0, has).body;
    const TextStyle style = body_style(plan_.geometry);
    Lines lines;
    if (!own.text.value.empty()) {
      lines = blaming(own.text.at, [&] {
        return tools_.type.wrap(own.text.value, style.weight, body.width / style.size);
      });
    }
    auto next = lines.begin();
    for (bool first = true; first || next != lines.end(); first = false) {
      Rect room = body;
      if (first) take_picture_box(plan_.geometry, own, lines.size(), room);
      const auto fit = std::max<std::ptrdiff_t>(
          first ? 0 : 1, static_cast<std::ptrdiff_t>(room.height / (style.size * kLeading) - 0.3));
      const auto end = next + std::min(fit, lines.end() - next);
      plan_.book.push_back({.type = PlannedPage::kOwn,
                            .has = has,
                            .opens = first,
                            .own = &own,
                            .lines = {next, end}});
      next = end;
    }
  }

  void add_section(const Section& section, std::span<const std::size_t> selection) {
    std::vector<PlannedPage>& book = plan_.book;
    start_on_right(book);
    bool opens = !section.own.has_content();
    if (!opens) add_own(section.own, &section);
    for (std::size_t i = 0; i < selection.size(); opens = false) {
      const bool blank_backs = job_.page.blank_backs.value;
      if (blank_backs && book.size() % 2 != 0) book.emplace_back();
      PlannedPage planned{PlannedPage::kPuzzles,
                          parts_of_puzzle_page(job_, section),
                          opens,
                          {selection[i++]},
                          section.per_page.value};
      if (const auto& sheets = section.poster.value) {
        planned.type = PlannedPage::kPosterMap;
        planned.sheets = *sheets;
        book.push_back(planned);
        book.insert(book.end(), sheets->area(), {PlannedPage::kPosterSheet});
      } else {
        const auto starts_child = [&] {
          return !section.names.empty() && one_child_a_page(section) &&
                 orders_[selection[i]].turn == 0;
        };
        while (i < selection.size() && std::ssize(planned.orders) < planned.places &&
               !starts_child())
          planned.orders.push_back(selection[i++]);
        book.push_back(planned);
        if (blank_backs) book.emplace_back();
      }
      check_page_limit(section, book.size());
    }
  }

  double legibility(std::size_t index, const Rect& place) const {
    return puzzles_[index]->legibility(tools_, orders_[index],
                                       divide(tools_, orders_[index], place, Role::kAnswer));
  }

  std::vector<Rect> answer_places(const Rect& body, int count) const {
    std::vector<Rect> places = places_in(body, count);
    for (Rect& place : places)
      place.take_top(by_section_ ? answer_heading_height(plan_.geometry) : 0);
    return places;
  }

  // As many as can be read, of the next keys.
  int answers_on_page(std::span<const std::size_t> selection, const Rect& body) {
    int places = 1;
    for (const int more : {2, 4, 6, 9, 12}) {
      if (&selection.front() == first_answer_ &&
          seats_for(selection, answer_places(body, places)).size() == selection.size())
        break;
      const Rect place = answer_places(body, more).front();
      const auto legible = [&](std::size_t order) { return legibility(order, place) >= 1; };
      const auto these = selection.first(std::min<std::size_t>(more, selection.size()));
      if (more > (job_.answers.compact ? 12 : 4) || place.width < mm(38) ||
          !std::all_of(these.begin(), these.end(), legible))
        break;
      places = more;
    }
    return places;
  }

  // The places of as many of the next keys as fit. Under a title of its own, a section goes on in
  // the same row only if all its keys fit there.
  std::vector<int> seats_for(std::span<const std::size_t> selection,
                             const std::vector<Rect>& places) const {
    const auto section_of = [&](std::size_t i) {
      return i < selection.size() ? orders_[selection[i]].section : job_.sections.size();
    };
    std::vector<int> seats;
    for (std::size_t i = 0, seat = 0; i < selection.size(); ++i, ++seat) {
      if (by_section_ && i > 0 && section_of(i) != section_of(i - 1)) {
        std::size_t next_row = seat;
        while (next_row < places.size() && places[next_row].y == places[seat - 1].y) ++next_row;
        if (section_of(i + next_row - seat) == section_of(i)) seat = next_row;
      }
      if (seat == places.size()) break;
      seats.push_back(static_cast<int>(seat));
    }
    return seats;
  }

  // On the fewest sheets that make it comfortable to read, and no more than its puzzle has.
  void add_tiled_answer(std::size_t index, std::vector<PlannedPage>& pages) {
    const GridSize own =
        job_.sections[orders_[index].section].poster.value.value_or(GridSize{1, 1});
    GridSize sheets{1, 1};
    while (sheets != own && legibility(index, Poster(plan_.geometry, sheets).whole()) < 1)
      ++(sheets.columns * own.rows < sheets.rows * own.columns ? sheets.columns : sheets.rows);
    pages.push_back({.type = PlannedPage::kPosterAnswer, .orders = {index}, .sheets = sheets});
    pages.insert(pages.end(), sheets.area() - 1, {PlannedPage::kPosterSheet});
  }

  void add_answers(Selection selection, std::vector<PlannedPage>& pages) {
    std::erase_if(selection, [&](std::size_t order) { return orders_[order].copy_of.has_value(); });
    if (selection.empty()) return;
    start_on_right(pages);
    const std::size_t opening = pages.size();
    first_answer_ = selection.data();
    const Rect body = plan_.geometry.regions(0, {.heading = true}).body;
    const auto tiled = [&](std::size_t order) {
      return job_.sections[orders_[order].section].poster.value &&
             legibility(order, body) < kBarelyLegible;
    };
    for (std::span<const std::size_t> rest = selection; !rest.empty();) {
      if (tiled(rest.front())) {
        add_tiled_answer(rest.front(), pages);
        rest = rest.subspan(1);
        continue;
      }
      const auto& asked = job_.answers.per_page;
      PlannedPage planned{PlannedPage::kAnswers,
                          {.heading = true},
                          false,
                          {},
                          asked.value ? *asked.value : answers_on_page(rest, body)};
      const std::vector<Rect> places = answer_places(body, planned.places);
      planned.seats = seats_for(rest, places);
      for (; planned.orders.size() < planned.seats.size() && !tiled(rest.front());
           rest = rest.subspan(1)) {
        if (planned.places > 1 && legibility(rest.front(), places.front()) < kBarelyLegible) {
          throw Failure(
              asked.at,
              fmt::format("the key of {} {} would be too small to read",
                          orders_[rest.front()].kind->keys.name, orders_[rest.front()].number),
              "put fewer on a page, or remove this line to have it chosen for you");
        }
        planned.orders.push_back(rest.front());
      }
      pages.push_back(std::move(planned));
    }
    pages[opening].opens = true;
  }

  const BookTools& tools_;
  const Job& job_;
  const std::vector<Order>& orders_;
  const Puzzles& puzzles_;
  Plan& plan_;
  const bool by_section_ = answers_go_by_section(job_);
  const std::size_t* first_answer_ = nullptr;
};

}  // namespace

void refuse_too_many_pages(const BookTools& tools) {
  const Job& job = tools.job;
  const Printer::Trim* trim =
      tools.printer != nullptr ? tools.printer->trim_for(trim_of(job)) : nullptr;
  std::size_t pages = 0;
  for (const Section& section : job.sections) {
    const std::size_t puzzles =
        section.puzzles_each() * std::max<std::size_t>(section.names.size(), 1);
    pages += section.poster.value ? puzzles * (section.poster.value->area() + 1)
                                  : puzzles / section.per_page.value;
    check_page_limit(section, pages);
    // A book that is only a little too long is told exactly what to drop, once it is planned.
    if (const std::size_t most =
            trim != nullptr ? trim->most_pages.at(job.print.paper.value) : kMostPages;
        pages > most) {
      throw Failure(section.count.at.otherwise(section.at),
                    fmt::format("this takes the book past the {} pages that {} prints", most,
                                tools.printer->title),
                    "split it into volumes");
    }
  }
}

PageParts parts_of_puzzle_page(const Job& job, const Section& section) {
  const bool sheets = job.page.name_line;
  return {.heading = sheets || !section.own.title.value.empty(),
          .name_line = one_child_a_page(section) && (sheets || !section.names.empty()),
          .section = &section};
}

bool answers_go_by_section(const Job& job) {
  return (job.page.name_line || !job.page.numbers) &&
         std::any_of(job.sections.begin(), job.sections.end(), [](const Section& section) {
           return section.puzzles_each() > 0 && !section.own.title.value.empty();
         });
}

double answer_heading_height(const PageGeometry& geometry) { return mm(9) * geometry.type_scale(); }

Rect take_picture_box(const PageGeometry& geometry, const OwnPage& own, std::size_t lines,
                      Rect& body) {
  if (!own.picture.value) return {};
  if (own.text.value.empty()) return body.take_top(body.height);
  const double text = (static_cast<double>(lines) + 0.4) * body_style(geometry).size * kLeading;
  const Rect box = body.take_top(std::max(body.height * 0.45, body.height * 0.92 - text));
  return box.inset(0, box.height * 0.05);
}

TextStyle body_style(const PageGeometry& geometry) {
  return {.size = 14 * geometry.type_scale(), .align = Align::kNatural};
}
double contents_pitch(const PageGeometry& geometry) { return mm(11) * geometry.type_scale(); }

void arrange(const BookTools& tools, const std::vector<Order>& orders, const Puzzles& puzzles,
             const Selection& selection, Plan& plan) {
  Arranger(tools, orders, puzzles, plan).arrange(selection);
}

}  // namespace puzzlebook
