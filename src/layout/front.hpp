#pragma once

// The pages around the mazes.

#include "layout/plan.hpp"

namespace puzzlebook {

struct ContentsEntry {
  Text title;
  std::size_t page = 0;
};

void draw_title_page(Studio& studio, const Sheet& sheet, const std::vector<Order>& orders,
                     const Rect& body, Page& page);
void draw_copyright(Studio& studio, const Sheet& sheet, const Rect& body, Page& page);
void draw_belongs_to(Studio& studio, const Sheet& sheet, const Rect& body, Page& page);
void draw_instructions(Studio& studio, const Sheet& sheet, const std::vector<Order>& orders,
                       const Rect& body, Page& page);
/// As many of the entries as fit.
void draw_contents(Studio& studio, const Sheet& sheet, std::span<const ContentsEntry> entries,
                   const Rect& body, Page& page);
void draw_own_page(Studio& studio, const Sheet& sheet, const Leaf& leaf, const Rect& body,
                   Page& page);

}  // namespace puzzlebook
