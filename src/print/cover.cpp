#include "print/cover.hpp"

#include <algorithm>
#include <numeric>

#include "core/words.hpp"

namespace puzzlebook {
namespace {

constexpr double kSafe = inch(0.55);
constexpr Color kGold{1, 0.82, 0.22};

class CoverArtist {
 public:
  CoverArtist(const BookTools& tools, const CoverPanels& panels, const std::vector<Order>& orders,
              const Puzzles& puzzles)
      : tools_(tools),
        job_(tools.job),
        panels_(panels),
        orders_(orders),
        puzzles_(puzzles),
        ground_(job_.print.cover.color),
        dark_(ground_.lightness() < 0.6),
        lettering_(dark_ ? kWhite : Color::grey(0.08)),
        accent_(dark_ ? kGold : ground_.mixed(kBlack, 0.72)),
        scale_(std::min(panels.front.width / inch(8.5), panels.front.height / inch(10))),
        page_(Page::of({panels.front.right(), panels.front.height})) {
    page_.media = page_.media.inset(-tools.printer->bleed);
    showpieces_.resize(orders.size());
    std::iota(showpieces_.begin(), showpieces_.end(), 0);
    const auto plainness = [&](std::size_t i) {
      return puzzles[i]->plainness() * (orders[i].hero.value ? 0.3 : 1);
    };
    std::stable_sort(showpieces_.begin(), showpieces_.end(),
                     [&](auto a, auto b) { return plainness(a) < plainness(b); });
  }

  Page draw(int pages) {
    draw_ground();
    draw_front();
    draw_back();
    if (pages >= tools_.printer->spine_text_from) draw_spine();
    return std::move(page_);
  }

 private:
  void lay(Drawing drawing, bool bleeds = false) {
    page_.stamps.push_back({.stamp = stamp_of(std::move(drawing), page_.media), .bleeds = bleeds});
  }

  void lay_card(const Rect& box, Color color) {
    const double radius = std::min(mm(7) * scale_, box.height / 2);
    const double drop = mm(1.8) * scale_;
    lay({filled(Path().rect(box.moved({0, drop}), radius), ground_.mixed(kBlack, 0.35)),
         filled(Path().rect(box, radius), color)});
  }

  // One great pattern, tone on tone, runs round the whole book, so no edge has to meet a fold.
  void draw_ground() {
    lay({filled(Path().rect(page_.media), ground_)}, true);
    Placement pattern =
        tools_.kinds_in_book().front()->pattern(job_.seed.value, page_.media, mm(17) * scale_,
                                                ground_.mixed(dark_ ? kWhite : kBlack, 0.07));
    pattern.bleeds = true;
    pattern.clip = page_.media;
    page_.stamps.push_back(pattern);
  }

  // The puzzle's two pictures, on white discs at opposite corners of its card.
  void draw_stickers(const Order& order, const Figure& figure, const Rect& card) {
    const Rect safe = panels_.front.inset(kSafe * 0.7);
    const double radius = std::min(mm(21) * scale_, (figure.box().x - safe.x - mm(2)) / 2);
    const Point start = figure.start();
    Point toward{start.x < card.centre().x ? -1.0 : 1.0, start.y < card.centre().y ? -1.0 : 1.0};
    for (const Located<Picture>& picture : {order.hero, order.goal}) {
      const Point centre =
          card.centre() + Point{toward.x * (figure.box().width / 2 + mm(2) + radius),
                                toward.y * (card.height / 2 - radius * 1.1)};
      toward = toward * -1;
      if (!picture.value || radius < mm(8)) continue;
      lay({Shape{Path().circle(centre, radius * 0.96), kWhite, Pen{accent_, radius * 0.08}}});
      tools_.show(page_, picture, Rect::around(centre, {radius * 1.3, radius * 1.3}));
    }
  }

  std::unique_ptr<Figure> sample_of(std::size_t index, const Rect& room, Role role) const {
    Slot slot = divide(tools_, orders_[index], room, role, Label::kWithout);
    slot.ink = ground_.mixed(kBlack, dark_ ? 0.55 : 0.8);
    return puzzles_[index]->fit(tools_, orders_[index], slot);
  }

  // The card is cut to fit the puzzle.
  void draw_card(std::size_t index, const Rect& room, bool hero) {
    const double border = std::min(room.width, room.height) * 0.05;
    const std::unique_ptr<Figure> figure =
        sample_of(index, room.inset(border), hero ? Role::kTeaser : Role::kSample);
    const Rect wanted = figure->extent().inset(-border);
    const Rect card = Rect::around(
        room.centre(), {std::min(room.width, wanted.width), std::min(room.height, wanted.height)});
    lay_card(card, kWhite);
    if (hero) draw_stickers(orders_[index], *figure, card);
    figure->draw(tools_, page_);
  }

  void draw_front() {
    const Cover& cover = job_.print.cover;
    Rect rest = panels_.front.inset(kSafe);
    const double tall = rest.height;
    const bool photo = tools_.pictures.is_opaque(cover.picture);
    const Text title = job_.title.value.empty() ? tools_.plural() : job_.title;
    // A picture in the front's own proportions was made to fill it. The words then need plates.
    const Size pixels =
        photo ? tools_.pictures.size_of(cover.picture, Fitting::kPage) : Size{1, 1e9};
    const bool fills =
        std::abs(pixels.width / pixels.height * panels_.front.height / panels_.front.width - 1) <
        0.1;
    if (fills) {
      const Rect media = page_.media;
      tools_.show(page_, cover.picture,
                  {panels_.front.x, media.y, media.right() - panels_.front.x, media.height},
                  Fitting::kCover);
    }
    const auto plate = [&](const Rect& words) {
      if (fills) lay_card(words.inset(-mm(4), -mm(1)), ground_);
    };
    // The title takes what it needs of a third of the height, and the art gets the rest.
    Drawing letters;
    const Rect taken_by_title =
        tools_.type.write(letters, title, {rest.x, rest.y, rest.width, tall * 0.31},
                          {.size = 96 * scale_, .weight = Weight::kBold, .color = lettering_});
    const double rise = std::max(0.0, taken_by_title.y - rest.y - tall * 0.025);
    for (Item& line : letters) {
      move_by(line, {0, -rise});
      page_.ink.push_back(line);
    }
    plate(taken_by_title.moved({0, -rise}));
    rest.take_top(taken_by_title.bottom() - rise - rest.y + tall * (fills ? 0.025 : 0.01));
    if (!job_.subtitle.value.empty()) {
      const Rect ribbon = rest.take_top(tall * 0.075);
      const Rect taken =
          tools_.write(page_, job_.subtitle, ribbon.inset(ribbon.height / 2, ribbon.height * 0.08),
                       {.size = 26 * scale_,
                        .weight = Weight::kBold,
                        .color = dark_ ? ground_.mixed(kBlack, 0.6) : kWhite});
      lay({filled(
          Path().rect(Rect::around(ribbon.centre(), {taken.width + ribbon.height, ribbon.height}),
                      ribbon.height / 2),
          accent_)});
    }
    if (!job_.author.value.empty()) {
      plate(tools_.write(page_, job_.author, rest.take_bottom(tall * 0.06),
                         {.size = 27 * scale_, .weight = Weight::kBold, .color = lettering_}));
    }
    if (fills) return;
    const Rect art = rest.inset(rest.width * 0.02, tall * 0.032);
    if (photo) {
      const Rect bounds = Rect::around({}, tools_.pictures.size_of(cover.picture, Fitting::kPage));
      const Rect shown = fit(bounds, art.inset(mm(4)))(bounds);
      lay_card(shown.inset(-mm(4)), kWhite);
      tools_.show(page_, cover.picture, shown, Fitting::kPage);
    } else if (cover.picture.value) {
      lay_card(art, kWhite);
      tools_.show(page_, cover.picture, art.inset(art.width * 0.06));
    } else if (!showpieces_.empty()) {
      // A wide puzzle leaves no room for them.
      const Rect box = sample_of(showpieces_.front(), art, Role::kTeaser)->box();
      const bool stickers =
          orders_[showpieces_.front()].hero.value && box.width <= box.height * 1.25;
      draw_card(showpieces_.front(), art.inset(stickers ? art.width * 0.1 : 0, 0), true);
    }
  }

  void draw_back() {
    Rect rest = panels_.back.inset(kSafe + mm(4) * scale_);
    rest.height = panels_.barcode.y - mm(8) - rest.y;
    const double tall = rest.height;
    tools_.write(page_, job_.title, rest.take_top(tall * 0.14),
                 {.size = 34 * scale_, .weight = Weight::kBold, .color = accent_});
    const Text& blurb = job_.print.cover.blurb;
    if (!blurb.value.empty()) {
      const Rect box = rest.take_top(tall * 0.5);
      tools_.write(page_, blurb, box.inset(box.width * 0.03, tall * 0.02),
                   {.size = 21 * scale_, .color = lettering_});
    }
    // Samples from the start of the book to its end.
    const int samples =
        static_cast<int>(std::min<std::size_t>(orders_.size(), blurb.value.empty() ? 4 : 3));
    const double third = rest.width / 3;
    const std::vector<Rect> places =
        blurb.value.empty() ? places_in(rest.inset(0, tall * 0.02), 4)
                            : std::vector<Rect>{{rest.x, rest.y, third, rest.height},
                                                {rest.x + third, rest.y, third, rest.height},
                                                {rest.x + 2 * third, rest.y, third, rest.height}};
    std::vector<std::size_t> legible;
    for (std::size_t i = 0; i < orders_.size(); ++i) {
      if (puzzles_[i]->suits_a_sample()) legible.push_back(i);
    }
    for (int i = 0; i < samples && std::ssize(legible) >= samples; ++i) {
      draw_card(legible[(2 * i + 1) * legible.size() / (2 * samples)], places[i].inset(mm(2)),
                false);
    }
    lay({filled(Path().rect(panels_.barcode), kWhite)}, true);
  }

  void draw_spine() {
    const Rect spine = panels_.spine.inset(tools_.printer->spine_clearance + 0.1, kSafe);
    const std::string words =
        job_.title.value +
        (job_.author.value.empty() ? "" : "  ·  " + isolated(job_.author.value, job_.title.value));
    for (const std::string& text : {words, job_.title.value}) {
      const auto line = tools_.type.line(text, Weight::kBold);
      if (line->runs.empty()) continue;
      const double size =
          std::min({spine.width / line->ink.height, spine.height / line->width(), 26.0});
      if (size < tools_.printer->smallest_type) continue;
      page_.ink.emplace_back(Lettering{
          line, spine.centre() - perpendicular(line->ink.centre()) * size, size, lettering_, true});
      return;
    }
  }

  const BookTools& tools_;
  const Job& job_;
  const CoverPanels& panels_;
  const std::vector<Order>& orders_;
  const Puzzles& puzzles_;
  Color ground_;
  bool dark_;
  Color lettering_;
  Color accent_;
  double scale_;
  Page page_;
  std::vector<std::size_t> showpieces_;
};

}  // namespace

CoverPanels cover_panels(const BookTools& tools, Size trim, int pages) {
  const Printer& printer = *tools.printer;
  const double spine = printer.spine(pages, tools.job.print.paper.value);
  const auto [width, height] = printer.barcode;
  return {{0, 0, trim.width, trim.height},
          {trim.width, 0, spine, trim.height},
          {trim.width + spine, 0, trim.width, trim.height},
          {trim.width - printer.barcode_clearance - width,
           trim.height - printer.barcode_clearance - height, width, height}};
}

Document draw_cover(const BookTools& tools, const CoverPanels& panels, int pages,
                    const std::vector<Order>& orders, const Puzzles& puzzles) {
  // A cover is printed in colour, whatever the paper inside.
  Job in_colour = tools.job;
  in_colour.print.paper.value = "color";
  const BookTools own(in_colour, tools.inputs, tools.kinds);
  return {.pages = {CoverArtist(own, panels, orders, puzzles).draw(pages)}, .plain = true};
}

}  // namespace puzzlebook
