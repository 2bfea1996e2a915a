#include "book/nominal.hpp"

namespace puzzlebook {
namespace {

double gap_between_places(Size body, int count) {
  return count == 1 ? 0
                    : std::min(mm(8), std::min(body.width, body.height) * 0.1 / std::sqrt(count));
}

Size size_of_places(Size body, int count, int columns) {
  const double gap = gap_between_places(body, count);
  const int rows = (count + columns - 1) / columns;
  return {(body.width + gap) / columns - gap, (body.height + gap) / rows - gap};
}

Size less(Size size, double width, double height) {
  return {std::max(size.width - width, mm(1)), std::max(size.height - height, mm(1))};
}

double page_scale(Size trim) {
  return std::clamp(std::sqrt(std::sqrt(trim.width * trim.height / (mm(210) * mm(297)))), 0.6, 2.0);
}

// Between a heading and a page number.
Size nominal_body(const Job& job, const Section& section) {
  const Size trim = trim_of(job);
  const double margins = 2 * job.page.margin.value.points;
  if (const auto& sheets = section.poster.value) {
    const Size stride = less(trim, margins + mm(16), margins + mm(21));
    return {sheets->columns * stride.width + mm(8), sheets->rows * stride.height + mm(8)};
  }
  const double scale = page_scale(trim);
  const double border =
      mm((section.frame.value != Frame::kNone ? 28 : 0) + (section.background ? 10 : 0)) * scale;
  return less(trim, margins + border, margins + border + mm(23) * scale);
}

}  // namespace

Size trim_of(const Job& job) {
  Size size = job.page.size.value;
  const bool wide = size.width > size.height;
  if (job.print.booklet.value) {
    // The paper is folded across its longer side.
    size = {std::max(size.width, size.height) / 2, std::min(size.width, size.height)};
    if (job.page.orientation.value == Orientation::kLandscape) std::swap(size.width, size.height);
  } else if (job.page.orientation.value ==
             (wide ? Orientation::kPortrait : Orientation::kLandscape)) {
    std::swap(size.width, size.height);
  }
  return size;
}

int columns_for(Size body, int count) {
  const auto merit = [&](int columns) {
    const auto [width, height] = size_of_places(body, count, columns);
    return std::min(width, height) * (count % columns == 0 ? 1.15 : 1);
  };
  int columns = 1;
  for (int other = 2; other <= count; ++other) {
    if (merit(other) > merit(columns)) columns = other;
  }
  return columns;
}

int columns_for(const Job& job, const Section& section) {
  return columns_for(nominal_body(job, section), section.per_page.value);
}

std::vector<Rect> places_in(const Rect& body, int count, int columns) {
  const double gap = gap_between_places(body.size(), count);
  const Size size = size_of_places(body.size(), count, columns);
  std::vector<Rect> places;
  places.reserve(count);
  for (int i = 0; i < count; ++i) {
    const int row = i / columns;
    places.push_back({body.x + i % columns * (size.width + gap), body.y + row * (size.height + gap),
                      size.width, size.height});
  }
  return places;
}

NominalPlace nominal_place(const Job& job, const Order& order) {
  const Section& section = job.sections[order.section];
  const int count = section.per_page.value;
  const int columns = columns_for(job, section);
  const Size body = nominal_body(job, section);
  const Size usual = size_of_places(body, count, columns);
  const double share = std::sqrt(usual.width * usual.height / (mm(180) * mm(245)));
  const double scale = std::clamp(std::sqrt(share), 0.55, 1.8);
  const bool pictured = order.hero.value || order.goal.value;

  const double name_line = section.poster.value ? 0 : mm(13) * page_scale(trim_of(job));
  const double gutter = body.width * 0.03;
  const Size least = size_of_places(less(body, gutter, name_line), count, columns);
  const double label = mm(9) * scale;
  const double caption = mm(12) * scale;
  // Both in 16 pt, where the place is large enough for large print at all.
  const double large_print = std::min(mm(19), least.height / 4);
  const double scenery = pictured && count == 1 ? mm(8) * share : 0;
  return {less(usual, 0, label + (pictured ? caption : 0)),
          less(least, 2 * scenery, std::max(label + caption, large_print) + scenery / 2), share,
          scale};
}

}  // namespace puzzlebook
