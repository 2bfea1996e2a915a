#include "layout/front.hpp"

#include <set>

#include "core/words.hpp"
#include "layout/arrange.hpp"
#include "layout/figure.hpp"
#include "layout/frames.hpp"

namespace puzzlebook {
namespace {

// The user's own words for a front page, or else the built-in ones.
Text worded(const FrontPage& page, std::string builtin) {
  return page && !page->value.empty() ? *page : Text{std::move(builtin)};
}

void draw_ornament(Studio& studio, const Rect& box, Page& page) {
  const auto maze = std::make_shared<const Maze>(make_maze({.size = {7, 7},
                                                            .algorithm = "backtracker",
                                                            .grid = "polar",
                                                            .seed = studio.job.seed.value,
                                                            .start = {{Place::kTop}},
                                                            .finish = {{Place::kCenter}}}));
  const Transform transform = fit(bounds_of(*maze->grid), box.inset(box.height * 0.02));
  const Look look{.walls = Walls::kRounded,
                  .wall = std::max(transform.scale * 0.2, studio.thinnest_line())};
  page.stamps.push_back(
      stamp_walls(maze, look, transform.scale, studio.ink(studio.job.style.wall_color.value))
          .at(transform));
  page.ink.emplace_back(filled(Path().star(transform(Point{0, 0.06}), transform.scale * 0.8),
                               studio.ink({1, 0.74, 0.15})));
}

}  // namespace

void draw_title_page(Studio& studio, const Sheet& sheet, const std::vector<Order>& orders,
                     const Rect& body, Page& page) {
  const Job& job = studio.job;
  const double scale = sheet.type_scale();
  const double tall = body.height;
  std::vector<Located<Picture>> heroes;
  for (const Order& order : orders) {
    const auto same = [&](const Located<Picture>& hero) {
      return hero.value == order.start_picture.value;
    };
    const bool drawn = order.start_picture.value.kind == Picture::kDrawing ||
                       order.start_picture.value.kind == Picture::kEmoji;
    if (drawn && heroes.size() < 4 && std::none_of(heroes.begin(), heroes.end(), same))
      heroes.push_back(order.start_picture);
  }

  Rect rest = body.inset(body.width * 0.04, tall * 0.04);
  const Rect box = rest.take_top(tall * 0.22);
  const Rect title =
      studio.write(page, job.title.value.empty() ? studio.phrase("mazes") : job.title, box,
                   {.size = 48 * scale * scale, .weight = Weight::kBold});
  const Rect under = rest.take_top(job.subtitle.value.empty() ? 0 : tall * 0.08);
  studio.write(page, job.subtitle, under.moved({0, title.bottom() - box.bottom()}),
               {.size = 21 * scale, .color = kQuiet});
  studio.write(page, job.author, rest.take_bottom(tall * 0.08), {.size = 20 * scale});
  if (!heroes.empty()) {
    const Rect row = rest.take_bottom(tall * 0.14).inset(0, tall * 0.012);
    const double pitch = row.width / 4;
    double x = row.centre().x - pitch * static_cast<double>(heroes.size() - 1) / 2;
    for (const Located<Picture>& hero : heroes) {
      studio.show(page, hero, Rect::around({x, row.centre().y}, {pitch * 0.8, row.height}));
      x += pitch;
    }
  }
  draw_ornament(studio, rest.inset(rest.width * 0.1, tall * 0.03), page);
}

void draw_copyright(Studio& studio, const Sheet& sheet, const Rect& body, Page& page) {
  const Job& job = studio.job;
  const std::string notice =
      studio.words("copyright", {{"year", job.date.substr(0, 4)}, {"author", job.author.value}});
  Text text = worded(job.front.copyright, replaced(notice, "© , ", "© "));
  text.at = text.at.otherwise(job.author.at);
  Drawing block;
  const Rect taken = studio.type.write(block, text, body.inset(body.width * 0.1, 0),
                                       {.size = 10.5 * sheet.type_scale(), .color = kQuiet});
  for (Item& item : block) {
    move_by(item, {0, body.bottom() - taken.bottom()});
    page.ink.push_back(std::move(item));
  }
}

void draw_belongs_to(Studio& studio, const Sheet& sheet, const Rect& body, Page& page) {
  const double scale = sheet.type_scale();
  const Rect plate =
      Rect::around(body.centre() - Point{0, body.height * 0.05},
                   {body.width * 0.92, std::min(body.width * 0.62, body.height * 0.85)});
  const double border = std::min(kFrameWidth * scale, plate.height / 8);
  page.stamps.push_back(
      {stamp_frame(studio, Frame::kStars, plate.size(), border), {1, plate.origin()}});
  Rect rest = plate.inset(border * 1.8);
  studio.write(page, worded(studio.job.front.belongs_to, studio.words("belongs_to")),
               rest.take_top(rest.height * 0.5), {.size = 28 * scale, .weight = Weight::kBold});
  const double y = rest.y + rest.height * 0.7;
  page.ink.emplace_back(
      stroked(Path().move({rest.x, y}).line({rest.right(), y}), studio.pen(kQuiet, 1.2)));
}

void draw_instructions(Studio& studio, const Sheet& sheet, const std::vector<Order>& orders,
                       const Rect& body, Page& page) {
  const Job& job = studio.job;
  const bool bridges = std::any_of(orders.begin(), orders.end(),
                                   [](const Order& order) { return order.spec.weave > 0; });
  std::string rules = studio.words("instructions");
  if (bridges) rules += "\n" + studio.words("instructions_bridges");
  if (job.answers.wanted && !job.answers.own_file)
    rules += "\n" + studio.words("instructions_answers");
  Rect rest = body.inset(body.width * 0.06, 0);
  studio.write(page, worded(job.front.instructions, replaced(rules, "\n", "\n\n")),
               rest.take_top(body.height * 0.42), {.size = 17 * sheet.type_scale()});

  const Order order{.spec = {.size = {7, 6},
                             .seed = 4,
                             .start = {{Place::kTopLeft}},
                             .finish = {{Place::kBottomRight}},
                             .weave = bridges ? 1.0 : 0}};
  const Puzzle example{order.spec, std::make_shared<const Maze>(make_maze(order.spec))};
  Slot slot = divide(studio, order, rest.inset(rest.width * 0.12, rest.height * 0.05),
                     Role::kPuzzle, false);
  if (slot.arrow > 0) slot.word = std::max(studio.type.smallest(), slot.label_size);
  draw_figure(studio, fit_figure(studio, order, example, slot), Role::kKey, page);
}

void draw_contents(Studio& studio, const Sheet& sheet, std::span<const ContentsEntry> entries,
                   const Rect& body, Page& page) {
  const double pitch = contents_pitch(sheet);
  const double size = 16 * sheet.type_scale();
  Rect rest = body.inset(body.width * 0.08, 0);
  if (rest.height > static_cast<double>(entries.size() + 1) * pitch) rest.take_top(pitch);
  for (const auto& [title, target] : entries) {
    if (rest.height < pitch) break;
    const Rect row = rest.take_top(pitch);
    page.links.push_back({row, static_cast<int>(target)});
    if (!studio.job.page.numbers) {
      studio.write(page, title, row, {.size = size});
      continue;
    }
    const Rect number =
        studio.write(page, {std::to_string(target + 1)}, row,
                     {.size = size, .weight = Weight::kBold, .align = Align::kRight});
    const Rect name = studio.write(page, title, {row.x, row.y, number.x - row.x - size, row.height},
                                   {.size = size, .align = Align::kLeft});
    Path dots;
    const double spacing = size / 2;
    for (int i = 2; number.x - i * spacing > name.right() + spacing; ++i) {
      dots.circle({row.right() - std::ceil(number.width / spacing) * spacing - (i - 1) * spacing,
                   number.y + size * 0.92},
                  size / 20);
    }
    if (!dots.empty()) page.ink.emplace_back(filled(dots, kRule));
  }
}

void draw_own_page(Studio& studio, const Sheet& sheet, const Leaf& leaf, const Rect& body,
                   Page& page) {
  Rect rest = body;
  TextStyle style = body_style(sheet);
  if (leaf.opens && leaf.own->picture.value) {
    studio.show(page, leaf.own->picture,
                take_picture_box(sheet, *leaf.own, leaf.lines.size(), rest), Fitting::kPage);
    // A few lines under a picture are its caption.
    if (leaf.lines.size() <= 3) style.align = Align::kCentre;
  }
  Typesetter::write_lines(page.ink, leaf.lines, rest, style);
}

}  // namespace puzzlebook
