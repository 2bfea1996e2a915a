#include "book/poster.hpp"

namespace puzzlebook {
namespace {

constexpr double kOverlap = mm(8);
constexpr double kMark = mm(4);

Text position_of(const BookTools& tools, int index, GridSize sheets) {
  return tools.phrase("poster_sheet", {{"row", std::to_string(index / sheets.columns + 1)},
                                       {"column", std::to_string(index % sheets.columns + 1)}});
}

}  // namespace

Poster::Poster(const PageGeometry& geometry, GridSize sheets) : sheets_(sheets) {
  // Inside the margins of a left-hand page and of a right-hand one.
  Rect live = geometry.inside_margins(0);
  live.width -= geometry.gutter();
  label_ = live.take_bottom(mm(5));
  window_ = live.inset(kMark);
}

Rect Poster::whole() const {
  return {0, 0, sheets_.columns * (window_.width - kOverlap) + kOverlap,
          sheets_.rows * (window_.height - kOverlap) + kOverlap};
}

Point Poster::offset(int index) const {
  const int row = index / sheets_.columns;
  return window_.origin() - Point{index % sheets_.columns * (window_.width - kOverlap),
                                  row * (window_.height - kOverlap)};
}

void Poster::cut(const BookTools& tools, const Page& whole, const std::string& name,
                 std::span<Page> pages) const {
  // Each stamp is drawn once, by the first sheet that needs it.
  const auto drawn = std::make_shared<Drawn>();
  for (int index = 0; index < count(); ++index)
    cut_sheet(tools, whole, drawn, index, name, pages[index]);
}

void Poster::cut_sheet(const BookTools& tools, const Page& whole,
                       const std::shared_ptr<Drawn>& drawn, int index, const std::string& name,
                       Page& page) const {
  const Point shift = offset(index);
  const Rect part = window_.moved(shift * -1);
  for (Placement placed : whole.stamps) {
    const Transform to_whole = placed.transform;
    if (!to_whole(placed.stamp->bounds).overlaps(part)) continue;
    const Rect window =
        Transform{1 / to_whole.scale, to_whole.offset * (-1 / to_whole.scale)}(part);
    placed.stamp =
        std::make_shared<Stamp>(Stamp{window,
                                      [all = placed.stamp, drawn, window] {
                                        return cropped(drawn->get(all.get(), all->draw), window);
                                      },
                                      placed.stamp->weight / count()});
    placed.transform = to_whole.then({1, shift});
    placed.clip = window_;
    page.stamps.push_back(std::move(placed));
  }
  if (Drawing ink = cropped(whole.ink, part); !ink.empty()) {
    page.stamps.push_back({stamp_of(std::move(ink), part), {1, shift}, window_});
  }

  // Solid marks show where to cut; the lighter ones, where the next sheet's cut edge goes.
  Path cuts;
  Path joins;
  const auto mark_column = [&](Path& path, double x) {
    path.move({x, window_.y - kMark + 1}).line({x, window_.y - mm(1)});
    path.move({x, window_.bottom() + mm(1)}).line({x, window_.bottom() + kMark - 1});
  };
  const auto mark_row = [&](Path& path, double y) {
    path.move({window_.x - kMark + 1, y}).line({window_.x - mm(1), y});
    path.move({window_.right() + mm(1), y}).line({window_.right() + kMark - 1, y});
  };
  mark_column(cuts, window_.x);
  mark_row(cuts, window_.y);
  mark_column(joins, window_.right() - kOverlap);
  mark_row(joins, window_.bottom() - kOverlap);
  page.ink.emplace_back(stroked(cuts, tools.pen(kBlack, 0.5)));
  page.ink.emplace_back(stroked(joins, tools.pen(kRule, 0.5)));
  tools.write(page, {name + " · " + position_of(tools, index, sheets_).value}, label_,
              {.size = 9, .color = kQuiet});
}

void Poster::draw_map(const BookTools& tools, const Rect& body, Page& page) const {
  Rect rest = body;
  tools.write(page, tools.phrase("poster_map"), rest.take_top(std::min(mm(22), body.height / 4)),
              {.size = 13});
  const Transform shrink = fit(whole(), rest.inset(mm(2)));
  const bool roomy = window_.width * shrink.scale > mm(22);
  for (int index = 0; index < count(); ++index) {
    const Rect part = shrink(window_.moved(offset(index) * -1).inset(kOverlap));
    page.ink.emplace_back(
        Shape{Path().rect(part, part.width * 0.03), Color::grey(0.95), tools.pen(kRule, 0.8)});
    Rect text = part.inset(part.width * 0.06, roomy ? part.height * 0.25 : 0);
    if (roomy)
      tools.write(page, position_of(tools, index, sheets_), text.take_bottom(text.height / 2),
                  {.size = 11, .color = kQuiet});
    if (part.width > mm(4))
      tools.write(page, {std::to_string(index + 1)}, text, {.size = 26, .weight = Weight::kBold});
  }
}

}  // namespace puzzlebook
