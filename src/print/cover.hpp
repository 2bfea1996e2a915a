#pragma once

#include "book/page_geometry.hpp"
#include "book/puzzles.hpp"

namespace puzzlebook {

/// The panels of a wrap-around cover, on its trimmed page.
struct CoverPanels {
  Rect back;
  Rect spine;
  Rect front;
  Rect barcode;
};

CoverPanels cover_panels(const BookTools& tools, Size trim, int pages);

Document draw_cover(const BookTools& tools, const CoverPanels& panels, int pages,
                    const std::vector<Order>& orders, const Puzzles& puzzles);

}  // namespace puzzlebook
