#include "book/page_geometry.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace puzzlebook {
namespace {

constexpr double kLeastRoom = mm(36);

}  // namespace

PageGeometry::PageGeometry(const BookTools& tools, int pages)
    : job_(tools.job), trim_(trim_of(tools.job)) {
  const PageSetup& page = job_.page;
  const double margin = page.margin.value.points;
  if (const Printer* printer = tools.printer) {
    // Even a thin book curves into its spine, so the inner margin is always a little wider.
    gutter_ = std::max(inch(0.125), printer->inside_margin(pages) + inch(0.25) - margin);
    bleeds_at_spine_ = printer->bleeds_at_spine;
    const auto has_background = [](const Section& section) {
      return static_cast<bool>(section.background);
    };
    if (std::any_of(job_.sections.begin(), job_.sections.end(), has_background))
      bleed_ = printer->bleed;
  }
  if (page.gutter.value) gutter_ = page.gutter.value->points;
  if (page.bleed.value) bleed_ = page.bleed.value->points;
  bound_ = gutter_ > 0 || tools.printer != nullptr || job_.print.booklet.value;

  const double spare = std::min(trim_.width - gutter_, trim_.height) - kLeastRoom;
  if (2 * margin > spare) {
    const bool gutter_to_blame = page.gutter.value && gutter_ > margin;
    throw Failure(
        gutter_to_blame ? page.gutter.at : page.margin.at, "the margins leave no room on the page",
        gutter_to_blame
            ? fmt::format("write a gutter of {:.0f}mm or less", std::floor(in_mm(trim_.width / 10)))
            : fmt::format("write a margin of {:.0f}mm or less",
                          std::floor(in_mm(std::min(spare / 2, trim_.width / 8)))));
  }
}

double PageGeometry::type_scale() const {
  return std::clamp(std::sqrt(std::sqrt(trim_.width * trim_.height / (mm(210) * mm(297)))), 0.6,
                    2.0);
}

Page PageGeometry::blank(std::size_t index) const {
  Page page = Page::of(trim_);
  page.media = page.media.inset(-bleed_);
  if (!bleeds_at_spine_) {
    page.media.width -= bleed_;
    if (index % 2 == 0) page.media.x = 0;
  }
  return page;
}

Rect PageGeometry::inside_margins(std::size_t index) const {
  Rect live = Rect{0, 0, trim_.width - gutter_, trim_.height}.inset(job_.page.margin.value.points);
  if (index % 2 == 0) live.x += gutter_;
  return live;
}

Regions PageGeometry::regions(std::size_t index, PageParts has) const {
  const double scale = type_scale();
  const Section* section = has.section;
  Rect rest = inside_margins(index);
  Regions parts;
  const auto take_footer = [&] {
    parts.footer = rest.take_bottom(job_.page.numbers ? mm(5) * scale : 0);
    rest.take_bottom(parts.footer.height * 0.4);
  };
  const bool panel = section != nullptr && section->background;
  if (!panel) take_footer();
  parts.panel = rest;
  if (panel) {
    rest = rest.inset(mm(5) * scale);
    take_footer();
  }
  parts.frame = rest;
  if (section != nullptr && section->frame.value != Frame::kNone)
    rest = rest.inset((kFrameWidth + mm(4)) * scale);
  if (has.heading) {
    parts.heading = rest.take_top(mm(13) * scale);
    const bool byline = job_.page.name_line && !(job_.subtitle.value + job_.author.value).empty();
    parts.byline = rest.take_top(byline ? mm(6.5) * scale : 0);
    rest.take_top(mm(3) * scale);
  }
  if (has.name_line) {
    parts.name_line = rest.take_top(mm(10) * scale);
    rest.take_top(mm(3) * scale);
  }
  parts.body = rest;
  if (rest.width < mm(12) || rest.height < mm(12)) {
    throw Failure(section != nullptr && section->frame.at ? section->frame.at : job_.page.size.at,
                  "the page is too small for its heading, frame and margins",
                  "choose a larger page or a smaller margin");
  }
  return parts;
}

}  // namespace puzzlebook
