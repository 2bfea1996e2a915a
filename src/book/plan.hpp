#pragma once

// What stands on which page. It is settled before any maze is made, since puzzles and answers
// point at each other and the gutter depends on the count.

#include <vector>

#include "book/page_geometry.hpp"
#include "kinds/maze/sizing.hpp"

namespace puzzlebook {

struct PlannedPage {
  enum Kind {
    kBlank,
    kTitle,
    kCopyright,
    kBelongsTo,
    kInstructions,
    kContents,
    kOwn,
    kPuzzles,
    kKeys,
    kPosterMap,    // a puzzle's; its sheets follow
    kPosterKey,    // the first sheet of a tiled key
    kPosterSheet,  // drawn together with the page that leads it
  };
  Kind kind = kBlank;
  PageParts has;
  bool opens = false;  // is the first page under its heading
  std::vector<std::size_t> orders;
  int places = 1;
  std::vector<int> seats;  // for keys, the place of each order
  GridSize sheets;
  const OwnPage* own = nullptr;
  Lines lines;            // of own text
  std::size_t first = 0;  // entry of the contents
};

struct Plan {
  PageGeometry geometry;
  std::vector<SizedMaze> patterns;
  std::vector<PlannedPage> book;
  std::vector<PlannedPage> key;  // if the answers have a file of their own
};

Plan plan_book(Toolkit& tools, const std::vector<Order>& orders, const Workers& workers);

/// The room that an order has on its page, whatever headings come and go.
Room room_for(Toolkit& tools, const PageGeometry& geometry, const Order& order);

}  // namespace puzzlebook
