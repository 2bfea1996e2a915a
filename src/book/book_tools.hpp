#pragma once

#include "puzzle/kind.hpp"

namespace puzzlebook {

/// A toolkit with the job itself, which the kinds of puzzle do not see.
struct BookTools : Toolkit {
  BookTools(const Job& book, const Inputs& from, const Kinds& known)
      : Toolkit(book, from), job(book), kinds(known) {}

  const Job& job;
  const Kinds& kinds;

  /// The kinds in the book, as they first come; or the default if it has no puzzle.
  std::vector<const Kind*> kinds_in_book() const;
  /// "Mazes", or "Puzzles", for a book or a section that has no title.
  Text plural(const Section* section = nullptr) const;
};

}  // namespace puzzlebook
