#pragma once

#include "puzzle/order.hpp"
#include "puzzle/toolkit.hpp"

namespace puzzlebook {

enum class Role {
  kPuzzle,
  kAnswer,
  kSample,  // on a cover: the bare puzzle, bold enough to be seen from afar
  kTeaser,  // the same, with its answer begun
};

/// One puzzle's place on a page, divided into bands.
struct Slot {
  Role role = Role::kPuzzle;
  Rect label;
  Rect caption;
  Rect figure;               // what is left for the puzzle
  double share = 1;          // of the side of a whole A4 page
  double scale = 1;          // of type and marks, which shrink more slowly than their place
  std::optional<Color> ink;  // in place of the job's own colour

  double label_size() const { return 14.5 * scale; }
  double caption_size() const { return 19 * scale; }
};

enum class Label { kWith, kWithout };

Slot divide(const Toolkit& tools, const Order& order, const Rect& place, Role role,
            Label label = Label::kWith);
void draw_caption(const Toolkit& tools, const Order& order, const Slot& slot, Page& page);

}  // namespace puzzlebook
