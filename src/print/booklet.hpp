#pragma once

#include "pages/pages.hpp"

namespace puzzlebook {

/// Puts the book's pages two to a side, in the order that folding needs.
void fold_into_booklet(Layout& layout);

}  // namespace puzzlebook
