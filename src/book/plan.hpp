#pragma once

// What stands on which page. It is settled before any page is drawn, since puzzles and answers
// point at each other and the gutter depends on the count.

#include <vector>

#include "book/page_geometry.hpp"
#include "book/puzzles.hpp"

namespace puzzlebook {

struct PlannedPage {
  enum Type {
    kBlank,
    kTitle,
    kCopyright,
    kBelongsTo,
    kInstructions,
    kContents,
    kOwn,
    kPuzzles,
    kAnswers,
    kPosterMap,     // a puzzle's; its sheets follow
    kPosterAnswer,  // the first sheet of a tiled key
    kPosterSheet,   // drawn together with the page that leads it
  };
  Type type = kBlank;
  PageParts has;
  bool opens = false;  // is the first page under its heading
  std::vector<std::size_t> orders;
  int places = 1;
  std::vector<int> seats;  // for keys, the place of each order
  GridSize sheets;
  const OwnPage* own = nullptr;
  const Kind* explains = nullptr;
  Lines lines;            // of own text
  std::size_t first = 0;  // entry of the contents

  bool holds_puzzles() const { return type == kPuzzles || type == kPosterMap; }
  bool holds_answers() const { return type == kAnswers || type == kPosterAnswer; }
  bool is_listed() const { return opens && (type == kOwn || holds_puzzles() || holds_answers()); }
  bool is_numbered() const { return type != kTitle && type != kCopyright && type != kBelongsTo; }
};

struct Plan {
  PageGeometry geometry;

  std::vector<PlannedPage> book;
  std::vector<PlannedPage> answers;  // if the answers have a file of their own
};

Plan plan_book(const BookTools& tools, const std::vector<Order>& orders, const Puzzles& puzzles);

}  // namespace puzzlebook
