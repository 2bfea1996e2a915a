#include "pages/decoration.hpp"

#include "book/names.hpp"
#include "core/words.hpp"
#include "pages/frames.hpp"

namespace puzzlebook {
namespace {

constexpr double kPanelCorner = mm(5);

Text joined(const Text& first, const Text& second) {
  if (first.value.empty() || second.value.empty()) return first.value.empty() ? second : first;
  return {first.value + " · " + isolated(second.value, first.value),
          first.value.size() > second.value.size() ? first.at : second.at};
}

}  // namespace

void Decorator::decorate(const Section& section, std::size_t turn, const Regions& parts,
                         Page& page) {
  const auto place = [&](Frame frame, const Rect& box) {
    const auto& stamp = borders_.get({frame, box.width, box.height}, [&] {
      const Rect bounds{0, 0, box.width, box.height};
      return frame == Frame::kNone
                 ? stamp_of({filled(Path().rect(bounds, kPanelCorner), kWhite)}, bounds)
                 : stamp_frame(tools_, frame, box.size(), kFrameWidth * geometry_.type_scale());
    });
    page.stamps.push_back({stamp, {1, box.origin()}});
  };
  if (const Located<Picture> background = section.background.in_turn(turn); background.value) {
    // The panel hides most of a photo, which need not be stored.
    const double rim =
        std::max(page.media.width - parts.panel.width, page.media.height - parts.panel.height) / 2 +
        geometry_.gutter() + geometry_.bleed() + kPanelCorner;
    page.stamps.push_back(tools_.pictures.place(background, page.media, Fitting::kCover, rim));
    place(Frame::kNone, parts.panel);
  }
  if (section.frame.value != Frame::kNone) place(section.frame.value, parts.frame);
}

void Decorator::head(const Text& title, bool opens, const Regions& parts, Page& page) {
  const double scale = geometry_.type_scale();
  const Rect band = parts.heading;
  const Rect taken = tools_.write(page, title, band,
                                  opens ? TextStyle{26 * scale, Weight::kBold}
                                        : TextStyle{.size = 13 * scale, .color = kQuiet});
  const double gap = mm(4) * scale;
  if (taken.x - band.x < 3 * gap) return;
  const double y = taken.centre().y + taken.height * 0.04;
  const Pen pen = tools_.pen(opens ? kQuiet : Color::grey(0.75), opens ? 1.2 : 0.6);
  // Short, so that they cannot be taken for the puzzle's top edge.
  const double length = std::min(taken.x - band.x - gap - pen.width, mm(14) * scale);
  page.ink.emplace_back(stroked(Path()
                                    .move({taken.x - gap - length, y})
                                    .line({taken.x - gap, y})
                                    .move({taken.right() + gap, y})
                                    .line({taken.right() + gap + length, y}),
                                pen));
}

void Decorator::head_sheet(const Text& section_title, const Text& name, const Regions& parts,
                           Page& page) {
  const Job& job = tools_.job;

  const Text title = joined(addressed(job.title, name), section_title);
  head(title.value.empty() ? tools_.plural() : title, true, parts, page);
  if (parts.byline.height > 0) {
    tools_.write(page, addressed(joined(job.subtitle, job.author), name), parts.byline,
                 {.size = 12 * geometry_.type_scale(), .color = kQuiet});
  }
}

void Decorator::subhead(const Text& title, Rect band, Page& page) {
  const Rect rule = band.take_bottom(band.height * 0.25).inset(1, 0);
  tools_.write(
      page, title, band,
      {.size = 14 * geometry_.type_scale(), .weight = Weight::kBold, .align = Align::kLeft});
  page.ink.emplace_back(
      stroked(Path().move(rule.origin()).line({rule.right(), rule.y}), tools_.pen(kRule, 0.8)));
}

void Decorator::name_line(const Text& name, const Regions& parts, Page& page) {
  const double size = 13 * geometry_.type_scale();
  const auto field = [&](std::string_view label, const Text& value, const Rect& box) {
    const Rect taken =
        tools_.write(page, tools_.phrase(label), {box.x, box.y, box.width / 2, box.height},
                     {.size = size, .align = Align::kLeft});
    const double from = taken.right() + size / 2;
    const double y = std::min(taken.bottom(), box.bottom() - 1);
    page.ink.emplace_back(
        stroked(Path().move({from, y}).line({box.right() - 1, y}), tools_.pen(kRule, 0.8)));
    tools_.write(
        page, value,
        {from + size / 2, box.y - size * 0.3, box.right() - from - size, y - box.y + size * 0.2},
        {.size = size * 1.3, .weight = Weight::kBold, .align = Align::kLeft});
  };
  const Rect row = parts.name_line;
  field("name", name, {row.x, row.y, row.width * 0.6, row.height});
  field("date", {}, {row.x + row.width * 0.65, row.y, row.width * 0.35, row.height});
}

void Decorator::number(std::size_t index, const Regions& parts, Page& page) {
  if (parts.footer.height == 0) return;
  const Align align = !geometry_.bound() ? Align::kCentre
                      : index % 2 == 0   ? Align::kRight
                                         : Align::kLeft;
  tools_.write(page, {std::to_string(index + 1)}, parts.footer,
               {.size = 10.5 * geometry_.type_scale(), .align = align, .color = kQuiet});
}

void Decorator::stars(int earned, const Rect& box, Page& page) {
  const double pitch = box.width / 5.6;
  const auto& stamp = stars_.get({earned, pitch}, [&] {
    Path full;
    Path empty;
    for (int star = 0; star < 5; ++star)
      (star < earned ? full : empty).star({(star + 1.05) * pitch, pitch * 0.04}, pitch * 0.43);
    // Solid against hollow, which survives a photocopier.
    Drawing drawing{
        Shape{full, tools_.ink({0.96, 0.62, 0.08}), tools_.pen({0.72, 0.42, 0.02}, 0.6)}};
    if (!empty.empty()) drawing.emplace_back(stroked(empty, tools_.pen(Color::grey(0.7), 0.6)));
    return stamp_of(std::move(drawing), full.append(empty).bounds().inset(-0.5));
  });
  page.stamps.push_back({stamp, {1, {box.x, box.centre().y}}});
}

void Decorator::cut_lines(const std::vector<Rect>& places, const Rect& body, Page& page) {
  Path dashes;
  const auto dash = [&](Point from, Point to) {
    const int count = static_cast<int>(norm(to - from) / mm(3));
    for (int i = 0; i < count; ++i)
      dashes.move(between(from, to, (i + 0.3) / count)).line(between(from, to, (i + 0.7) / count));
  };
  for (std::size_t i = 1; i < places.size(); ++i) {
    const Rect& before = places[i - 1];
    if (places[i].y > before.y) {
      const double y = (before.bottom() + places[i].y) / 2;
      dash({body.x, y}, {body.right(), y});
    } else if (before.y == body.y) {
      const double x = (before.right() + places[i].x) / 2;
      dash({x, body.y}, {x, body.bottom()});
    }
  }
  page.ink.emplace_back(stroked(dashes, tools_.pen(kRule, 0.5)));
}

}  // namespace puzzlebook
