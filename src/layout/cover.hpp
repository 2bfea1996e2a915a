#pragma once

#include "book/puzzles.hpp"
#include "layout/sheet.hpp"

namespace puzzlebook {

/// The panels of a wrap-around cover, on its trimmed page.
struct CoverPanels {
  Rect back;
  Rect spine;
  Rect front;
  Rect barcode;
};

CoverPanels cover_panels(const Studio& studio, Size trim, int pages);

Document draw_cover(Studio& studio, const CoverPanels& panels, int pages,
                    const std::vector<Order>& orders, const std::vector<Puzzle>& puzzles);

}  // namespace puzzlebook
