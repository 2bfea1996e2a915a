#pragma once

// The pages around the puzzles.

#include "book/plan.hpp"

namespace puzzlebook {

struct ContentsEntry {
  Text title;
  std::size_t page = 0;
};

void draw_title_page(const BookTools& tools, const PageGeometry& geometry,
                     const std::vector<Order>& orders, const Rect& body, Page& page);
void draw_copyright(const BookTools& tools, const PageGeometry& geometry, const Rect& body,
                    Page& page);
void draw_belongs_to(const BookTools& tools, const PageGeometry& geometry, const Rect& body,
                     Page& page);
void draw_instructions(const BookTools& tools, const PageGeometry& geometry, const Kind& kind,
                       const std::vector<Order>& orders, const Rect& body, Page& page);
/// As many of the entries as fit.
void draw_contents(const BookTools& tools, const PageGeometry& geometry,
                   std::span<const ContentsEntry> entries, const Rect& body, Page& page);
void draw_own_page(const BookTools& tools, const PageGeometry& geometry, const PlannedPage& planned,
                   const Rect& body, Page& page);

}  // namespace puzzlebook
