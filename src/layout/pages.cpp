#include "layout/pages.hpp"

#include "book/names.hpp"
#include "layout/arrange.hpp"
#include "layout/figure.hpp"
#include "layout/front.hpp"
#include "layout/furniture.hpp"
#include "layout/poster.hpp"

namespace puzzlebook {
namespace {

bool holds_puzzles(const Leaf& leaf) {
  return leaf.kind == Leaf::kPuzzles || leaf.kind == Leaf::kPosterMap;
}
bool holds_keys(const Leaf& leaf) {
  return leaf.kind == Leaf::kKeys || leaf.kind == Leaf::kPosterKey;
}

class Compositor {
 public:
  Compositor(Studio& studio, const Plan& plan, const std::vector<Order>& orders,
             const std::vector<Puzzle>& puzzles, std::string key_file)
      : studio_(studio),
        job_(studio.job),
        plan_(plan),
        orders_(orders),
        puzzles_(puzzles),
        key_file_(std::move(key_file)),
        furnisher_(studio, plan.sheet),
        figures_(orders.size()),
        keys_(orders.size()) {}

  Layout compose(const Crew& crew) {
    layout_.mazes.resize(orders_.size());
    fit_all(plan_.book, Role::kPuzzle);
    fit_all(job_.answers.own_file ? plan_.key : plan_.book, Role::kKey);
    for (std::size_t i = 0; i < orders_.size(); ++i)
      layout_.mazes[i].key = layout_.mazes[orders_[i].copy_of.value_or(i)].key;
    for (std::size_t i = 0; i < plan_.book.size(); ++i) {
      const Leaf& leaf = plan_.book[i];
      if (leaf.opens && leaf.furniture.section != nullptr)
        section_starts_[leaf.furniture.section] = i;
      if (!leaf.opens || leaf.kind < Leaf::kOwn) continue;
      if (const Text title = contents_title(leaf); !title.value.empty())
        contents_.push_back({title, i});
    }
    draw_all(plan_.book, layout_.book, crew);
    draw_all(plan_.key, layout_.key, crew);
    return std::move(layout_);
  }

 private:
  std::vector<Rect> places_of(const Leaf& leaf, std::size_t index) const {
    if (leaf.sheets.area() > 0) return {Poster(plan_.sheet, leaf.sheets).whole()};
    std::vector<Rect> places =
        places_in(plan_.sheet.regions(index, leaf.furniture).body, leaf.places);
    if (leaf.kind != Leaf::kKeys) return places;
    std::vector<Rect> taken;
    for (const int seat : leaf.seats) taken.emplace_back(places[seat]).take_top(key_heading_);
    return taken;
  }

  void fit_all(const std::vector<Leaf>& leaves, Role role) {
    const bool puzzle = role == Role::kPuzzle;
    for (std::size_t index = 0; index < leaves.size(); ++index) {
      const Leaf& leaf = leaves[index];
      if (!(puzzle ? holds_puzzles(leaf) : holds_keys(leaf))) continue;
      const std::vector<Rect> places = places_of(leaf, index);
      for (std::size_t place = 0; place < leaf.orders.size(); ++place) {
        const std::size_t i = leaf.orders[place];
        const Order& order = orders_[i];
        const Figure* twin =
            !puzzle || order.copy_of ? &figures_[order.copy_of.value_or(i)] : nullptr;
        (puzzle ? figures_ : keys_)[i] = fit_figure(
            studio_, order, puzzles_[i], divide(studio_, order, places[place], role), twin);
      }
      if (leaf.kind == Leaf::kKeys && key_heading_ == 0) lower_keys(leaf);
      for (const std::size_t i : leaf.orders) {
        const Figure& figure = (puzzle ? figures_ : keys_)[i];
        Spot spot{leaf.kind == Leaf::kPosterMap ? index + 1 : index, figure.box()};
        if (leaf.sheets.area() > 0)
          spot.box = spot.box.moved(Poster(plan_.sheet, leaf.sheets).offset(0));
        if (puzzle) {
          layout_.mazes[i] = {spot, std::nullopt, figure.look.corridor};
        } else {
          layout_.mazes[i].key = spot;
        }
      }
    }
  }

  // Keys hang from their labels, which stay in line. All move down by half the room that all have.
  void lower_keys(const Leaf& leaf) {
    double spare = plan_.sheet.trim().height;
    for (const std::size_t i : leaf.orders)
      spare = std::min(spare, room_for_walls(studio_, keys_[i]).height - keys_[i].box().height);
    for (const std::size_t i : leaf.orders) {
      Figure& key = keys_[i];
      for (double* y : {&key.transform.offset.y, &key.slot.label.y, &key.slot.blanks.y})
        *y += spare / 2;
    }
  }

  void draw_all(const std::vector<Leaf>& leaves, Document& document, const Crew& crew) {
    document = {.title = addressed(job_.title).value,
                .author = addressed(job_.author).value,
                .language = job_.language,
                .grey = job_.print.in_grey(),
                .plain = studio_.printer != nullptr && studio_.printer->plain_file};
    for (std::size_t i = 0; i < leaves.size(); ++i) document.pages.push_back(plan_.sheet.blank(i));
    crew.run("Laying out", leaves.size(), [&](std::size_t i) {
      blaming(job_.page.size.at,
              [&] { draw_leaf(leaves[i], i, std::span(document.pages).subspan(i)); });
    });
  }

  Text heading_of(const Leaf& leaf, const Text& child = {}) const {
    const FrontPage& contents = job_.front.contents;
    if (leaf.kind == Leaf::kContents)
      return contents && !contents->value.empty() ? *contents : studio_.phrase("contents");
    if (leaf.kind == Leaf::kInstructions) return studio_.phrase("how_to_play");
    if (holds_keys(leaf)) return studio_.phrase("answers");
    if (leaf.own != nullptr) return leaf.own->title;
    return leaf.furniture.section != nullptr ? addressed(leaf.furniture.section->own.title, child)
                                             : Text{};
  }

  // A section without a title is listed by its mazes' numbers.
  Text contents_title(const Leaf& leaf) const {
    const Section* section = leaf.furniture.section;
    if (section == nullptr || !section->own.title.value.empty() || section->mazes_each() == 0)
      return heading_of(leaf);
    const auto begin_of = [&](const Section* some) {
      return std::partition_point(orders_.begin(), orders_.end(), [&](const Order& order) {
        return &job_.sections[order.section] < some;
      });
    };
    const std::string first = std::to_string(begin_of(section)->number);
    const std::string last = std::to_string(std::prev(begin_of(section + 1))->number);
    return first == last ? studio_.phrase("maze", {{"number", first}})
                         : Text{studio_.words("mazes") + " " + first + "–" + last};
  }

  // Each section's title stands over its first row of keys on the page.
  void head_keys(const Leaf& leaf, std::size_t index, Page& page) {
    const std::vector<Rect> places = places_of(leaf, index);
    const auto section_at = [&](std::size_t i) { return orders_[leaf.orders[i]].section; };
    for (std::size_t i = 0, end = 0; i < leaf.orders.size(); i = end) {
      Rect band{places[i].x, places[i].y - key_heading_, 0, key_heading_};
      for (; end < leaf.orders.size() && section_at(end) == section_at(i); ++end) {
        if (places[end].y == places[i].y) band.width = places[end].right() - band.x;
      }
      const Text& title = job_.sections[section_at(i)].own.title;
      furnisher_.subhead(title.value.empty() ? studio_.phrase("mazes") : addressed(title), band,
                         page);
    }
  }

  void furnish(const Leaf& leaf, std::size_t index, const Regions& parts, Page& page) {
    if (const Section* section = leaf.furniture.section) {
      const std::size_t turn =
          (index - section_starts_.at(section)) / (job_.page.blank_backs.value ? 2 : 1);
      furnisher_.decorate(*section, turn, parts, page);
    }
    const Text name = leaf.furniture.name_line ? orders_[leaf.orders.front()].name : Text{};
    const Text heading = heading_of(leaf, name);
    if (leaf.opens)
      page.bookmarks.push_back({heading.value.empty() && holds_puzzles(leaf)
                                    ? studio_.words("mazes")
                                    : heading_of(leaf).value});
    std::erase_if(page.bookmarks, [](const Bookmark& mark) { return mark.title.empty(); });

    if (job_.page.name_line && !leaf.orders.empty()) {
      furnisher_.head_sheet(heading, name, parts, page);
    } else if (leaf.furniture.heading) {
      furnisher_.head(heading, leaf.opens, parts, page);
    }
    if (leaf.furniture.name_line) furnisher_.name_line(name, parts, page);
    if (leaf.kind == Leaf::kPuzzles && !one_child_a_page(*leaf.furniture.section))
      furnisher_.cut_lines(places_of(leaf, index), parts.body, page);
    if (leaf.kind == Leaf::kKeys && key_heading_ > 0) head_keys(leaf, index, page);
    if (leaf.kind > Leaf::kBelongsTo) furnisher_.number(index, parts, page);
  }

  // `pages` begins with the leaf's own.
  void draw_leaf(const Leaf& leaf, std::size_t index, std::span<Page> pages) {
    if (leaf.kind == Leaf::kBlank || leaf.kind == Leaf::kPosterSheet) return;
    Page& page = pages.front();
    if (leaf.kind == Leaf::kPosterKey) {
      if (leaf.opens) page.bookmarks.push_back({studio_.words("answers")});
      return draw_poster(leaf, Role::kKey, pages);
    }
    const Sheet& sheet = plan_.sheet;
    const Regions parts = sheet.regions(index, leaf.furniture);
    furnish(leaf, index, parts, page);
    switch (leaf.kind) {
      case Leaf::kTitle:
        return draw_title_page(studio_, sheet, orders_, parts.body, page);
      case Leaf::kCopyright:
        return draw_copyright(studio_, sheet, parts.body, page);
      case Leaf::kBelongsTo:
        return draw_belongs_to(studio_, sheet, parts.body, page);
      case Leaf::kInstructions:
        return draw_instructions(studio_, sheet, orders_, parts.body, page);
      case Leaf::kContents:
        return draw_contents(studio_, sheet, std::span(contents_).subspan(leaf.first), parts.body,
                             page);
      case Leaf::kOwn:
        return draw_own_page(studio_, sheet, leaf, parts.body, page);
      case Leaf::kPosterMap:
        Poster(sheet, leaf.sheets).draw_map(studio_, parts.body, page);
        return draw_poster(leaf, Role::kPuzzle, pages.subspan(1));
      default:
        for (const std::size_t order : leaf.orders) draw_maze(leaf, order, page);
    }
  }

  void draw_poster(const Leaf& leaf, Role role, std::span<Page> pages) {
    const Poster poster(plan_.sheet, leaf.sheets);
    Page whole = Page::of(poster.whole().size());
    const std::size_t order = leaf.orders.front();
    draw_maze(leaf, order, whole);
    const std::string name = label_of(leaf, orders_[order]).value;
    poster.cut(studio_, whole, role == Role::kKey ? studio_.words("answers") + " · " + name : name,
               pages);
    pages.front().bookmarks.push_back({name, true});
    if (!whole.links.empty())
      pages.front().links.push_back(
          {plan_.sheet.inside_margins(0), whole.links[0].page, whole.links[0].file});
  }

  // A child's sheets count their own mazes, so that they do not change with the rest of the class.
  Text label_of(const Leaf& leaf, const Order& order) const {
    const Section& section = job_.sections[order.section];
    const auto numbered = [&](int number) {
      return studio_.words("maze", {{"number", std::to_string(number)}});
    };
    if (section.names.empty()) return {numbered(order.number)};
    const bool shared_key = holds_keys(leaf) && section.same_maze;
    const int number = section.same_maze ? order.number : order.number_for_child;
    const std::string own = number > 0 ? numbered(number) : "";
    if (leaf.furniture.name_line || shared_key) return {own};
    return {own.empty() ? order.name.value : order.name.value + " · " + own, order.name.at};
  }

  // Where the other half of the pair is, in words and as a link.
  std::pair<Text, std::optional<Link>> cross_reference(std::size_t i, bool key) const {
    const Whereabouts& where = layout_.mazes[i];
    // Pupils are not shown the way to the teacher's key.
    if (!key && (!where.key || job_.page.name_line)) return {};
    const std::size_t page = key ? where.puzzle.page : where.key->page;
    const bool elsewhere = job_.answers.own_file;
    // Only a number that is printed there is of any use. A poster has its own on its map.
    const Leaf& there = (!key && elsewhere ? plan_.key : plan_.book)[page];
    const std::size_t number = there.kind == Leaf::kPosterSheet ? page : page + 1;
    const Text words = job_.page.numbers && there.kind != Leaf::kPosterKey
                           ? studio_.phrase(key         ? "from_page"
                                            : elsewhere ? "answer_in_key"
                                                        : "answer_on",
                                            {{"page", std::to_string(number)}})
                           : Text{};
    if (key && elsewhere) return {words, std::nullopt};
    return {words, Link{{}, static_cast<int>(page), elsewhere ? key_file_ : ""}};
  }

  void draw_maze(const Leaf& leaf, std::size_t i, Page& page) {
    const bool key = holds_keys(leaf);
    const Figure& figure = (key ? keys_ : figures_)[i];
    draw_figure(studio_, figure, key ? Role::kKey : Role::kPuzzle, page);

    // The label is as wide as its maze, unless that leaves too little room.
    const double size = figure.slot.label_size;
    Rect row = figure.slot.label;
    const Rect box = figure.box();
    const Text label = label_of(leaf, orders_[i]);
    auto [note, link] = cross_reference(i, key);
    if (box.width > std::max(size * 15, key ? 0 : row.width * 0.7)) {
      row = {box.x, row.y, box.width, row.height};
    } else if (key && note.value.empty()) {
      row = {box.x, row.y, row.right() - box.x, row.height};
    }
    const TextStyle small{
        .size = std::max(size * 0.68, 7.0), .align = Align::kRight, .color = kQuiet};
    const double stars = !key && orders_[i].stars > 0 ? size * 5.4 : 0;
    const double note_width = studio_.type.line(note.value, small.weight)->width() * small.size;
    // In a very small place the label matters more than the note.
    const bool noted = !note.value.empty() && row.width > note_width + stars + size * 4.5;
    const Rect taken = studio_.write(
        page, label,
        {row.x, row.y,
         std::max(row.width / 2, row.width - stars - (noted ? note_width + size / 2 : 0)),
         row.height},
        {.size = size, .weight = Weight::kBold, .align = Align::kLeft});
    if (noted) studio_.write(page, note, row.moved({0, size * 0.08}), small);
    if (stars > 0)
      furnisher_.stars(
          orders_[i].stars,
          {taken.right(), row.y, std::min(stars, row.right() - taken.right()), row.height}, page);
    if (link) {
      link->area = row;
      page.links.push_back(*link);
    }
    if (!key)
      page.bookmarks.push_back(
          {orders_[i].name.value.empty() ? label.value : orders_[i].name.value, true});
  }

  Studio& studio_;
  const Job& job_;
  const Plan& plan_;
  const std::vector<Order>& orders_;
  const std::vector<Puzzle>& puzzles_;
  std::string key_file_;
  const double key_heading_ = keys_go_by_section(job_) ? key_heading_height(plan_.sheet) : 0;
  Furnisher furnisher_;
  std::vector<Figure> figures_;
  std::vector<Figure> keys_;
  std::vector<ContentsEntry> contents_;
  std::map<const Section*, std::size_t> section_starts_;
  Layout layout_;
};

}  // namespace

Layout draw_pages(Studio& studio, const Plan& plan, const std::vector<Order>& orders,
                  const std::vector<Puzzle>& puzzles, const std::string& key_file,
                  const Crew& crew) {
  return Compositor(studio, plan, orders, puzzles, key_file).compose(crew);
}

}  // namespace puzzlebook
