#include "pages/pages.hpp"

#include "book/names.hpp"
#include "book/page_order.hpp"
#include "book/poster.hpp"
#include "core/words.hpp"

#include "pages/decoration.hpp"
#include "pages/front.hpp"

namespace puzzlebook {
namespace {

struct Fitted {
  Slot slot;
  std::shared_ptr<Figure> figure;
};

class PageComposer {
 public:
  PageComposer(const BookTools& tools, const Plan& plan, const std::vector<Order>& orders,
               const Puzzles& puzzles, std::string answers_file)
      : tools_(tools),
        job_(tools.job),
        plan_(plan),
        orders_(orders),
        puzzles_(puzzles),
        answers_file_(std::move(answers_file)),
        decorator_(tools, plan.geometry),
        figures_(orders.size()),
        answers_(orders.size()) {}

  Layout compose(const Workers& workers) {
    layout_.puzzles.resize(orders_.size());
    fit_all(plan_.book, Role::kPuzzle);
    fit_all(job_.answers.own_file ? plan_.answers : plan_.book, Role::kAnswer);
    for (std::size_t i = 0; i < orders_.size(); ++i)
      layout_.puzzles[i].answer = layout_.puzzles[orders_[i].copy_of.value_or(i)].answer;
    for (std::size_t i = 0; i < plan_.book.size(); ++i) {
      const PlannedPage& planned = plan_.book[i];
      if (planned.opens && planned.has.section != nullptr) section_starts_[planned.has.section] = i;
      if (!planned.is_listed()) continue;
      if (const Text title = contents_title(planned); !title.value.empty())
        contents_.push_back({title, i});
    }
    draw_all(plan_.book, layout_.book, workers);
    draw_all(plan_.answers, layout_.answers, workers);
    return std::move(layout_);
  }

 private:
  std::vector<Rect> places_of(const PlannedPage& planned, std::size_t index) const {
    if (planned.sheets.area() > 0) return {Poster(plan_.geometry, planned.sheets).whole()};
    const Rect body = plan_.geometry.regions(index, planned.has).body;
    if (planned.holds_puzzles())
      return places_in(body, planned.places, columns_for(job_, *planned.has.section));
    const std::vector<Rect> places = places_in(body, planned.places);
    std::vector<Rect> taken;
    for (const int seat : planned.seats) taken.emplace_back(places[seat]).take_top(answer_heading_);
    return taken;
  }

  void fit_all(const std::vector<PlannedPage>& pages, Role role) {
    const bool puzzle = role == Role::kPuzzle;
    for (std::size_t index = 0; index < pages.size(); ++index) {
      const PlannedPage& planned = pages[index];
      if (!(puzzle ? planned.holds_puzzles() : planned.holds_answers())) continue;
      const std::vector<Rect> places = places_of(planned, index);
      for (std::size_t place = 0; place < planned.orders.size(); ++place) {
        const std::size_t i = planned.orders[place];
        const Order& order = orders_[i];
        const Figure* twin =
            !puzzle || order.copy_of ? figures_[order.copy_of.value_or(i)].figure.get() : nullptr;
        const Slot slot = divide(tools_, order, places[place], role);
        (puzzle ? figures_ : answers_)[i] = {slot, puzzles_[i]->fit(tools_, order, slot, twin)};
      }
      if (planned.type == PlannedPage::kAnswers && answer_heading_ == 0) lower_answers(planned);
      for (const std::size_t i : planned.orders) {
        const std::shared_ptr<Figure>& figure = (puzzle ? figures_ : answers_)[i].figure;
        Spot spot{planned.type == PlannedPage::kPosterMap ? index + 1 : index, figure->box()};
        if (planned.sheets.area() > 0)
          spot.box = spot.box.moved(Poster(plan_.geometry, planned.sheets).offset(0));
        if (puzzle) {
          layout_.puzzles[i] = {spot, std::nullopt, figure};
        } else {
          layout_.puzzles[i].answer = spot;
        }
      }
    }
  }

  // Keys hang from their labels, which stay in line. All move down by half the room that all have.
  void lower_answers(const PlannedPage& planned) {
    double spare = plan_.geometry.trim().height;
    for (const std::size_t i : planned.orders)
      spare = std::min(spare, answers_[i].figure->spare_height());
    for (const std::size_t i : planned.orders) {
      answers_[i].figure->move_down(spare / 2);
      answers_[i].slot.label.y += spare / 2;
    }
  }

  void draw_all(const std::vector<PlannedPage>& pages, Document& document, const Workers& workers) {
    document = {.title = addressed(job_.title).value,
                .author = addressed(job_.author).value,
                .language = job_.language,
                .grey = job_.print.in_grey(),
                .plain = tools_.printer != nullptr && tools_.printer->plain_file};
    for (std::size_t i = 0; i < pages.size(); ++i)
      document.pages.push_back(plan_.geometry.blank(i));
    workers.run("Laying out", pages.size(), [&](std::size_t i) {
      blaming(job_.page.size.at,
              [&] { draw_page(pages[i], i, std::span(document.pages).subspan(i)); });
    });
  }

  Text heading_of(const PlannedPage& planned, const Text& child = {}) const {
    const FrontPage& contents = job_.front.contents;
    if (planned.type == PlannedPage::kContents)
      return contents && !contents->value.empty() ? *contents : tools_.phrase("contents");
    if (planned.type == PlannedPage::kInstructions) return tools_.phrase("how_to_play");
    if (planned.holds_answers()) return tools_.phrase("answers");
    if (planned.own != nullptr) return planned.own->title;
    return planned.has.section != nullptr ? addressed(planned.has.section->own.title, child)
                                          : Text{};
  }

  // A section without a title is listed by its puzzles' numbers.
  Text contents_title(const PlannedPage& planned) const {
    const Section* section = planned.has.section;
    if (section == nullptr || !section->own.title.value.empty() || section->puzzles_each() == 0)
      return heading_of(planned);
    const auto begin_of = [&](const Section* some) {
      return std::partition_point(orders_.begin(), orders_.end(), [&](const Order& order) {
        return &job_.sections[order.section] < some;
      });
    };
    const std::string first = std::to_string(begin_of(section)->number);
    const std::string last = std::to_string(std::prev(begin_of(section + 1))->number);
    return first == last ? tools_.phrase(begin_of(section)->kind->keys.name, {{"number", first}})
                         : Text{tools_.plural(section).value + " " + first + "–" + last};
  }

  // Each section's title stands over its first row of keys on the page.
  void head_answers(const PlannedPage& planned, std::size_t index, Page& page) {
    const std::vector<Rect> places = places_of(planned, index);
    const auto section_at = [&](std::size_t i) { return orders_[planned.orders[i]].section; };
    for (std::size_t i = 0, end = 0; i < planned.orders.size(); i = end) {
      Rect band{places[i].x, places[i].y - answer_heading_, 0, answer_heading_};
      for (; end < planned.orders.size() && section_at(end) == section_at(i); ++end) {
        if (places[end].y == places[i].y) band.width = places[end].right() - band.x;
      }
      const Text& title = job_.sections[section_at(i)].own.title;
      decorator_.subhead(
          title.value.empty() ? tools_.plural(&job_.sections[section_at(i)]) : addressed(title),
          band, page);
    }
  }

  void decorate(const PlannedPage& planned, std::size_t index, const Regions& parts, Page& page) {
    if (const Section* section = planned.has.section) {
      const std::size_t turn =
          (index - section_starts_.at(section)) / (job_.page.blank_backs.value ? 2 : 1);
      decorator_.decorate(*section, turn, parts, page);
    }
    const Text name = planned.has.name_line ? orders_[planned.orders.front()].name : Text{};
    const Text heading = heading_of(planned, name);
    if (planned.opens)
      page.bookmarks.push_back({heading.value.empty() && planned.holds_puzzles()
                                    ? tools_.plural(planned.has.section).value
                                    : heading_of(planned).value});
    std::erase_if(page.bookmarks, [](const Bookmark& mark) { return mark.title.empty(); });

    if (job_.page.name_line && !planned.orders.empty()) {
      decorator_.head_sheet(heading, name, parts, page);
    } else if (planned.has.heading) {
      decorator_.head(heading, planned.opens, parts, page);
    }
    if (planned.has.name_line) decorator_.name_line(name, parts, page);
    if (planned.type == PlannedPage::kPuzzles && !one_child_a_page(*planned.has.section))
      decorator_.cut_lines(places_of(planned, index), parts.body, page);
    if (planned.type == PlannedPage::kAnswers && answer_heading_ > 0)
      head_answers(planned, index, page);
    if (planned.is_numbered()) decorator_.number(index, parts, page);
  }

  // `pages` begins with its own.
  void draw_page(const PlannedPage& planned, std::size_t index, std::span<Page> pages) {
    if (planned.type == PlannedPage::kBlank || planned.type == PlannedPage::kPosterSheet) return;
    Page& page = pages.front();
    if (planned.type == PlannedPage::kPosterAnswer) {
      if (planned.opens) page.bookmarks.push_back({tools_.words("answers")});
      return draw_poster(planned, Role::kAnswer, pages);
    }
    const PageGeometry& geometry = plan_.geometry;
    const Regions parts = geometry.regions(index, planned.has);
    decorate(planned, index, parts, page);
    switch (planned.type) {
      case PlannedPage::kTitle:
        return draw_title_page(tools_, geometry, orders_, parts.body, page);
      case PlannedPage::kCopyright:
        return draw_copyright(tools_, geometry, parts.body, page);
      case PlannedPage::kBelongsTo:
        return draw_belongs_to(tools_, geometry, parts.body, page);
      case PlannedPage::kInstructions:
        return draw_instructions(tools_, geometry, *planned.explains, orders_, parts.body, page);
      case PlannedPage::kContents:
        return draw_contents(tools_, geometry, std::span(contents_).subspan(planned.first),
                             parts.body, page);
      case PlannedPage::kOwn:
        return draw_own_page(tools_, geometry, planned, parts.body, page);
      case PlannedPage::kPosterMap:
        Poster(geometry, planned.sheets).draw_map(tools_, parts.body, page);
        return draw_poster(planned, Role::kPuzzle, pages.subspan(1));
      default:
        for (const std::size_t order : planned.orders) draw_puzzle(planned, order, page);
    }
  }

  void draw_poster(const PlannedPage& planned, Role role, std::span<Page> pages) {
    const Poster poster(plan_.geometry, planned.sheets);
    Page whole = Page::of(poster.whole().size());
    const std::size_t order = planned.orders.front();
    draw_puzzle(planned, order, whole);
    const std::string name = label_of(planned, orders_[order]).value;
    poster.cut(tools_, whole, role == Role::kAnswer ? tools_.words("answers") + " · " + name : name,
               pages);
    pages.front().bookmarks.push_back({name, true});
    if (!whole.links.empty())
      pages.front().links.push_back(
          {plan_.geometry.inside_margins(0), whole.links[0].page, whole.links[0].file});
  }

  // A child's sheets count their own puzzles, so that they do not change with the rest of the
  // class.
  Text label_of(const PlannedPage& planned, const Order& order) const {
    const Section& section = job_.sections[order.section];
    const auto numbered = [&](int number) {
      return tools_.words(order.kind->keys.name, {{"number", std::to_string(number)}});
    };
    if (section.names.empty()) return {numbered(order.number)};
    const bool shared_answer = planned.holds_answers() && section.same_puzzle;
    const int number = section.same_puzzle ? order.number : order.number_for_child;
    const std::string own = number > 0 ? numbered(number) : "";
    if (planned.has.name_line || shared_answer) return {own};
    return {own.empty() ? order.name.value : isolated(order.name.value, own) + " · " + own,
            order.name.at};
  }

  // Where the other half of the pair is, in words and as a link.
  std::pair<Text, std::optional<Link>> cross_reference(std::size_t i, bool is_answer) const {
    const PuzzleLocation& where = layout_.puzzles[i];
    // Pupils are not shown the way to the teacher's key.
    if (!is_answer && (!where.answer || job_.page.name_line)) return {};
    const std::size_t page = is_answer ? where.puzzle.page : where.answer->page;
    const bool elsewhere = job_.answers.own_file;
    // Only a number that is printed there is of any use. A poster has its own on its map.
    const PlannedPage& there = (!is_answer && elsewhere ? plan_.answers : plan_.book)[page];
    const std::size_t number = there.type == PlannedPage::kPosterSheet ? page : page + 1;
    const Text words = job_.page.numbers && there.type != PlannedPage::kPosterAnswer
                           ? tools_.phrase(is_answer   ? "from_page"
                                           : elsewhere ? "answer_in_key"
                                                       : "answer_on",
                                           {{"page", std::to_string(number)}})
                           : Text{};
    if (is_answer && elsewhere) return {words, std::nullopt};
    return {words, Link{{}, static_cast<int>(page), elsewhere ? answers_file_ : ""}};
  }

  void draw_puzzle(const PlannedPage& planned, std::size_t i, Page& page) {
    const bool is_answer = planned.holds_answers();
    const Fitted& fitted = (is_answer ? answers_ : figures_)[i];
    fitted.figure->draw(tools_, page);
    draw_caption(tools_, orders_[i], fitted.slot, page);

    // The label is as wide as its puzzle, unless that pages too little room.
    const double size = fitted.slot.label_size();
    Rect row = fitted.slot.label;
    const Rect box = fitted.figure->box();
    const Text label = label_of(planned, orders_[i]);
    auto [note, link] = cross_reference(i, is_answer);
    if (box.width > std::max(size * 15, is_answer ? 0 : row.width * 0.7)) {
      row = {box.x, row.y, box.width, row.height};
    } else if (is_answer && note.value.empty()) {
      row = {box.x, row.y, row.right() - box.x, row.height};
    }
    const TextStyle small{
        .size = std::max(size * 0.68, 7.0), .align = Align::kRight, .color = kQuiet};
    const double stars = !is_answer && orders_[i].stars > 0 ? size * 5.4 : 0;
    const double note_width = tools_.type.line(note.value, small.weight)->width() * small.size;
    // In a very small place the label matters more than the note.
    const bool noted = !note.value.empty() && row.width > note_width + stars + size * 4.5;
    const Rect taken = tools_.write(
        page, label,
        {row.x, row.y,
         std::max(row.width / 2, row.width - stars - (noted ? note_width + size / 2 : 0)),
         row.height},
        {.size = size, .weight = Weight::kBold, .align = Align::kLeft});
    if (noted) tools_.write(page, note, row.moved({0, size * 0.08}), small);
    if (stars > 0)
      decorator_.stars(
          orders_[i].stars,
          {taken.right(), row.y, std::min(stars, row.right() - taken.right()), row.height}, page);
    if (link) {
      link->area = row;
      page.links.push_back(*link);
    }
    if (!is_answer)
      page.bookmarks.push_back(
          {orders_[i].name.value.empty() ? label.value : orders_[i].name.value, true});
  }

  const BookTools& tools_;
  const Job& job_;
  const Plan& plan_;
  const std::vector<Order>& orders_;
  const Puzzles& puzzles_;
  std::string answers_file_;
  const double answer_heading_ =
      answers_go_by_section(job_) ? answer_heading_height(plan_.geometry) : 0;
  Decorator decorator_;
  std::vector<Fitted> figures_;
  std::vector<Fitted> answers_;
  std::vector<ContentsEntry> contents_;
  std::map<const Section*, std::size_t> section_starts_;
  Layout layout_;
};

}  // namespace

Layout draw_pages(const BookTools& tools, const Plan& plan, const std::vector<Order>& orders,
                  const Puzzles& puzzles, const std::string& answers_file, const Workers& workers) {
  return PageComposer(tools, plan, orders, puzzles, answers_file).compose(workers);
}

}  // namespace puzzlebook
