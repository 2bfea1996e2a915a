#include "puzzle/slot.hpp"

namespace puzzlebook {

Slot divide(const Toolkit& tools, const Order& order, const Rect& place, Role role, Label label) {
  Slot slot{.role = role, .share = std::sqrt(place.width * place.height / (mm(180) * mm(245)))};
  slot.scale = std::clamp(std::sqrt(slot.share), 0.55, 1.8);
  Rect rest = place;
  slot.label = rest.take_top(label == Label::kWith ? slot.label_size() * 1.45 : 0);
  if (role == Role::kPuzzle && !order.caption.value.empty()) {
    const double ems = blaming(order.caption.at, [&] {
      return tools.type.line(order.caption.value, Weight::kBold)->width();
    });
    constexpr double kSmall = 7.5;
    const double lines = std::ceil(1.2 * ems * kSmall / place.width) +
                         static_cast<double>(std::count(order.caption.value.begin(),
                                                        order.caption.value.end(), '\n'));
    slot.caption =
        rest.take_top(std::max(slot.caption_size() * 1.75, lines * kLeading * kSmall + 1));
  }
  if (rest.y > place.y) rest.take_top(mm(1.5) * slot.scale);
  slot.figure = rest;
  return slot;
}

void draw_caption(const Toolkit& tools, const Order& order, const Slot& slot, Page& page) {
  if (slot.caption.height == 0) return;
  tools.write(page, order.caption, slot.caption,
              {.size = slot.caption_size(), .weight = Weight::kBold});
}

}  // namespace puzzlebook
