#pragma once

// What automatic sizes come from. Users' puzzles depend on every figure here, so none may change,
// however the real pages do.

#include "puzzle/kind.hpp"

namespace puzzlebook {

/// A page's size once it is trimmed, or folded.
Size trim_of(const Job& job);

/// How many of that many places stand side by side in a body of that size: they are roomy and near
/// to square, and none is empty if that is nearly as good.
int columns_for(Size body, int count);
/// The same for a section's puzzles, which every one of its pages follows.
int columns_for(const Job& job, const Section& section);
/// `count` equal places in the body, row by row.
std::vector<Rect> places_in(const Rect& body, int count, int columns);
inline std::vector<Rect> places_in(const Rect& body, int count) {
  return places_in(body, count, columns_for(body.size(), count));
}

/// From the paper, the margin, `per_page`, `poster`, `frame`, `background`, and whether the order
/// has pictures; and from nothing else.
NominalPlace nominal_place(const Job& job, const Order& order);

}  // namespace puzzlebook
