#pragma once

#include "book/book_tools.hpp"

namespace puzzlebook {

Placing placing_of(const BookTools& tools, const Order& order);

/// One for each order. Throws Failure for a book that cannot be, before any puzzle is made.
Requests request_puzzles(const BookTools& tools, const std::vector<Order>& orders,
                         const Workers& workers);

}  // namespace puzzlebook
