#pragma once

#include <vector>

#include "book/book_tools.hpp"
#include "book/nominal.hpp"

namespace puzzlebook {

/// The parts of one page. Those that it lacks have no height.
struct Regions {
  Rect panel;  // the white that lies over a background
  Rect frame;  // its outer edge
  Rect heading;
  Rect byline;
  Rect name_line;
  Rect body;
  Rect footer;
};

/// What a page has besides its body.
struct PageParts {
  bool heading = false;
  bool name_line = false;
  const Section* section = nullptr;  // for its frame and background
};

/// The size and margins of a book's pages.
class PageGeometry {
 public:
  /// `pages` is the book's length, on which a printer's gutter depends.
  PageGeometry(const BookTools& tools, int pages);

  Size trim() const { return trim_; }
  double gutter() const { return gutter_; }
  double bleed() const { return bleed_; }
  /// Whether pages face each other.
  bool bound() const { return bound_; }
  /// Scales type and bands: 1 for A4.
  double type_scale() const;

  /// `index` counts from 0, so even pages are on the right.
  Page blank(std::size_t index) const;
  Rect inside_margins(std::size_t index) const;
  Regions regions(std::size_t index, PageParts has) const;

 private:
  const Job& job_;
  Size trim_;
  double gutter_ = 0;
  double bleed_ = 0;
  bool bleeds_at_spine_ = true;
  bool bound_ = false;
};

inline constexpr double kFrameWidth = mm(10);

}  // namespace puzzlebook
