#pragma once

// The pipeline: a job is composed to an edition, and any of its pages is rendered to bytes.

#include "pages/pages.hpp"
#include "puzzlebook/core/summary.hpp"
#include "render/render.hpp"

namespace puzzlebook {

/// A job worked out to its last line. It no longer needs the job. Its figures point into its
/// orders, so it is moved rather than copied.
struct Edition {
  std::vector<Order> orders;
  Puzzles puzzles;
  Layout layout;
  Document cover;
  Summary summary;
  std::uint64_t identity = 0;  // of the puzzles, as their answers must know them
};

/// What one build keeps for the next, so that it makes and draws only what has changed.
struct Kept {
  PuzzleCache puzzles;
  BatchCache batches;
};

/// Reads nothing but `inputs`, and writes nothing. `answers_file` is what links to separate answers
/// call them. A printer's rule that is broken is in the summary; other faults are thrown.
Edition compose(const Job& as_read, const Inputs& inputs, const Kinds& kinds,
                const Workers& workers, Kept& kept, const std::string& answers_file = {});

/// Any pages of one of an edition's documents, counted from 0. An SVG or a PNG holds one.
std::string render(const Document& document, std::span<const std::size_t> pages, Format format,
                   const Workers& workers, Kept& kept, double dpi = 300);

}  // namespace puzzlebook
