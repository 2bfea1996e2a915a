#pragma once

// Where files go, and what may be replaced on the way.

#include <filesystem>
#include <vector>

#include "host/marks.hpp"

namespace puzzlebook {

struct Destination {
  std::filesystem::path path;  // empty if the file is not wanted
  Content content = Content::kSheets;
  std::string ending;  // that such a file has
  bool typed = false;  // the user gave the name
  Position at;
};

/// Where a job's PDFs go.
struct Destinations {
  Destination book;
  Destination answers;
  Destination cover;
  /// The file that the key and the cover are named after: the book, unless that is a stream.
  std::filesystem::path namesake;
};

Destinations destinations_of(const Job& job, const std::filesystem::path& output);

/// In lower case, with its dot.
std::string ending_of(const std::filesystem::path& path);
std::filesystem::path without_pdf_ending(std::filesystem::path path);

/// Throws Failure if one cannot be written, or would replace an input, another of them, or a file
/// that is neither puzzlebook's nor named by the user with the right ending.
void check_destinations(const std::vector<Destination>& outputs,
                        const std::vector<std::filesystem::path>& inputs);

/// Throws Failure if the key or the cover of these puzzles would take the place of that of other
/// sheets, which this build leaves where they are.
void check_companions(const Destinations& files, std::uint64_t puzzles);

/// The key that lies beside the book from an earlier build, if it answers other puzzles and this
/// build writes none in its place.
std::optional<std::filesystem::path> outdated_answers(const Destinations& files,
                                                      std::uint64_t puzzles);

}  // namespace puzzlebook
