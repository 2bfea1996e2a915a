#pragma once

#include "puzzle/kind.hpp"

namespace puzzlebook {

/// One order for each puzzle, and for each copy of one. Throws Failure for keys that cannot go
/// together.
std::vector<Order> take_orders(const Job& job, const Kinds& kinds);

}  // namespace puzzlebook
