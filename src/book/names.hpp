#pragma once

// `{name}` in the texts of a job.

#include "puzzle/order.hpp"

namespace puzzlebook {

/// Whether a section's pages each belong to one child, rather than holding several children's.
bool one_child_a_page(const Section& section);

/// The job with a lone child's name in each text of the book. With several, `{name}` is left in the
/// headings of children's own sheets, and is a Failure anywhere else.
Job with_name_filled_in(Job job);

/// Such a heading on the sheet of `child`, or with dots where it is nobody's.
Text addressed(Text heading, const Text& child = {});

}  // namespace puzzlebook
