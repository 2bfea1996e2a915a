#include "pages/front.hpp"

#include <set>

#include "book/page_order.hpp"
#include "core/words.hpp"

#include "pages/frames.hpp"

namespace puzzlebook {
namespace {

// The user's own words for a front page, or else the built-in ones.
Text worded(const FrontPage& page, std::string builtin) {
  return page && !page->value.empty() ? *page : Text{std::move(builtin)};
}

}  // namespace

void draw_title_page(const BookTools& tools, const PageGeometry& geometry,
                     const std::vector<Order>& orders, const Rect& body, Page& page) {
  const Job& job = tools.job;
  const double scale = geometry.type_scale();
  const double tall = body.height;
  std::vector<Located<Picture>> heroes;
  for (const Order& order : orders) {
    const auto same = [&](const Located<Picture>& hero) { return hero.value == order.hero.value; };
    const bool drawn =
        order.hero.value.kind == Picture::kDrawing || order.hero.value.kind == Picture::kEmoji;
    if (drawn && heroes.size() < 4 && std::none_of(heroes.begin(), heroes.end(), same))
      heroes.push_back(order.hero);
  }

  Rect rest = body.inset(body.width * 0.04, tall * 0.04);
  const Rect box = rest.take_top(tall * 0.22);
  const Rect title = tools.write(page, job.title.value.empty() ? tools.plural() : job.title, box,
                                 {.size = 48 * scale * scale, .weight = Weight::kBold});
  const Rect under = rest.take_top(job.subtitle.value.empty() ? 0 : tall * 0.08);
  tools.write(page, job.subtitle, under.moved({0, title.bottom() - box.bottom()}),
              {.size = 21 * scale, .color = kQuiet});
  tools.write(page, job.author, rest.take_bottom(tall * 0.08), {.size = 20 * scale});
  if (!heroes.empty()) {
    const Rect row = rest.take_bottom(tall * 0.14).inset(0, tall * 0.012);
    const double pitch = row.width / 4;
    double x = row.centre().x - pitch * static_cast<double>(heroes.size() - 1) / 2;
    for (const Located<Picture>& hero : heroes) {
      tools.show(page, hero, Rect::around({x, row.centre().y}, {pitch * 0.8, row.height}));
      x += pitch;
    }
  }
  tools.kinds_in_book().front()->draw_emblem(tools, job.seed.value,
                                             rest.inset(rest.width * 0.1, tall * 0.03), page);
}

void draw_copyright(const BookTools& tools, const PageGeometry& geometry, const Rect& body,
                    Page& page) {
  const Job& job = tools.job;
  const std::string notice =
      tools.words("copyright", {{"year", job.date.substr(0, 4)}, {"author", job.author.value}});
  Text text = worded(job.front.copyright, replaced(notice, "© , ", "© "));
  text.at = text.at.otherwise(job.author.at);
  Drawing block;
  const Rect taken = tools.type.write(block, text, body.inset(body.width * 0.1, 0),
                                      {.size = 10.5 * geometry.type_scale(), .color = kQuiet});
  for (Item& item : block) {
    move_by(item, {0, body.bottom() - taken.bottom()});
    page.ink.push_back(std::move(item));
  }
}

void draw_belongs_to(const BookTools& tools, const PageGeometry& geometry, const Rect& body,
                     Page& page) {
  const double scale = geometry.type_scale();
  const Rect plate =
      Rect::around(body.centre() - Point{0, body.height * 0.05},
                   {body.width * 0.92, std::min(body.width * 0.62, body.height * 0.85)});
  const double border = std::min(kFrameWidth * scale, plate.height / 8);
  page.stamps.push_back(
      {stamp_frame(tools, Frame::kStars, plate.size(), border), {1, plate.origin()}});
  Rect rest = plate.inset(border * 1.8);
  tools.write(page, worded(tools.job.front.belongs_to, tools.words("belongs_to")),
              rest.take_top(rest.height * 0.5), {.size = 28 * scale, .weight = Weight::kBold});
  const double y = rest.y + rest.height * 0.7;
  page.ink.emplace_back(
      stroked(Path().move({rest.x, y}).line({rest.right(), y}), tools.pen(kQuiet, 1.2)));
}

void draw_instructions(const BookTools& tools, const PageGeometry& geometry, const Kind& kind,
                       const std::vector<Order>& orders, const Rect& body, Page& page) {
  const Job& job = tools.job;
  const std::vector<const Order*> its = orders_of(kind, orders);
  std::string rules = kind.instructions(tools.words, its);
  if (job.answers.wanted && !job.answers.own_file)
    rules += "\n" + tools.words("instructions_answers");
  Rect rest = body.inset(body.width * 0.06, 0);
  tools.write(page, worded(job.front.instructions, replaced(rules, "\n", "\n\n")),
              rest.take_top(body.height * 0.42), {.size = 17 * geometry.type_scale()});
  kind.draw_example(tools, its, rest.inset(rest.width * 0.12, rest.height * 0.05), page);
}

void draw_contents(const BookTools& tools, const PageGeometry& geometry,
                   std::span<const ContentsEntry> entries, const Rect& body, Page& page) {
  const double pitch = contents_pitch(geometry);
  const double size = 16 * geometry.type_scale();
  Rect rest = body.inset(body.width * 0.08, 0);
  if (rest.height > static_cast<double>(entries.size() + 1) * pitch) rest.take_top(pitch);
  for (const auto& [title, target] : entries) {
    if (rest.height < pitch) break;
    const Rect row = rest.take_top(pitch);
    page.links.push_back({row, static_cast<int>(target)});
    if (!tools.job.page.numbers) {
      tools.write(page, title, row, {.size = size});
      continue;
    }
    const Rect number =
        tools.write(page, {std::to_string(target + 1)}, row,
                    {.size = size, .weight = Weight::kBold, .align = Align::kRight});
    const Rect name = tools.write(page, title, {row.x, row.y, number.x - row.x - size, row.height},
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

void draw_own_page(const BookTools& tools, const PageGeometry& geometry, const PlannedPage& planned,
                   const Rect& body, Page& page) {
  Rect rest = body;
  TextStyle style = body_style(geometry);
  if (planned.opens && planned.own->picture.value) {
    tools.show(page, planned.own->picture,
               take_picture_box(geometry, *planned.own, planned.lines.size(), rest),
               Fitting::kPage);
    // A few lines under a picture are its caption.
    if (planned.lines.size() <= 3) style.align = Align::kCentre;
  }
  Typesetter::write_lines(page.ink, planned.lines, rest, style);
}

}  // namespace puzzlebook
