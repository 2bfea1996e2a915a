#pragma once

#include "book/page_geometry.hpp"

namespace puzzlebook {

/// How one large drawing is cut into overlapping sheets.
class Poster {
 public:
  Poster(const PageGeometry& geometry, GridSize sheets);

  GridSize sheets() const { return sheets_; }
  int count() const { return static_cast<int>(sheets_.area()); }
  /// The assembled poster, with (0, 0) at its corner.
  Rect whole() const;
  /// From the assembled poster to the sheet with that index.
  Point offset(int index) const;

  /// Gives each of `pages` its part of `whole`, with trim marks and a label.
  void cut(const BookTools& tools, const Page& whole, const std::string& name,
           std::span<Page> pages) const;
  /// Which sheet goes where.
  void draw_map(const BookTools& tools, const Rect& body, Page& page) const;

 private:
  using Drawn = Memo<const Stamp*, Drawing>;
  void cut_sheet(const BookTools& tools, const Page& whole, const std::shared_ptr<Drawn>& drawn,
                 int index, const std::string& name, Page& page) const;

  GridSize sheets_;
  Rect label_;
  Rect window_;
};

}  // namespace puzzlebook
