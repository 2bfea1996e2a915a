#pragma once

// What stands around a page's body: background, frame, heading, name line and number.

#include "book/plan.hpp"

namespace puzzlebook {

class Decorator {
 public:
  Decorator(const BookTools& tools, const PageGeometry& geometry)
      : tools_(tools), geometry_(geometry) {}

  /// `turn` counts the section's pages, for backgrounds used in turn.
  void decorate(const Section& section, std::size_t turn, const Regions& parts, Page& page);
  /// Large on the page that `opens` a part of the book, and a quiet reminder on the others.
  void head(const Text& title, bool opens, const Regions& parts, Page& page);
  /// For a sheet that stands alone: the job's title, subtitle and author with the section's title.
  void head_sheet(const Text& section_title, const Text& name, const Regions& parts, Page& page);
  /// A title within the page, on a rule as wide as the band.
  void subhead(const Text& title, Rect band, Page& page);
  void name_line(const Text& name, const Regions& parts, Page& page);
  void number(std::size_t index, const Regions& parts, Page& page);
  void stars(int earned, const Rect& box, Page& page);
  /// Dashes between the places, for a sheet that is cut apart.
  void cut_lines(const std::vector<Rect>& places, const Rect& body, Page& page);

 private:
  const BookTools& tools_;
  const PageGeometry& geometry_;
  Memo<std::tuple<Frame, double, double>, std::shared_ptr<const Stamp>> borders_;
  Memo<std::pair<int, double>, std::shared_ptr<const Stamp>> stars_;
};

}  // namespace puzzlebook
