#pragma once

// The order of a book's pages, once its puzzles are made.

#include "book/plan.hpp"

namespace puzzlebook {

using Selection = std::vector<std::size_t>;  // indices of orders

/// Fills in the plan's pages. The selection need not be the job's: that is how "add 5 puzzles" is
/// worked out.
void arrange(const BookTools& tools, const std::vector<Order>& orders, const Puzzles& puzzles,
             const Selection& selection, Plan& plan);

/// By the pages of puzzles alone, which are known before any has a size.
void refuse_too_many_pages(const BookTools& tools);

PageParts parts_of_puzzle_page(const Job& job, const Section& section);

/// Whether keys stand under their sections' titles, as they must for loose sheets.
bool answers_go_by_section(const Job& job);
double answer_heading_height(const PageGeometry& geometry);

/// Where an own page's picture goes. `body` is left with what remains for its text.
Rect take_picture_box(const PageGeometry& geometry, const OwnPage& own, std::size_t lines,
                      Rect& body);
TextStyle body_style(const PageGeometry& geometry);
double contents_pitch(const PageGeometry& geometry);

}  // namespace puzzlebook
