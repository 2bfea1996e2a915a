#pragma once

#include <filesystem>
#include <optional>

#include "puzzlebook/job/job.hpp"

namespace puzzlebook {

struct SingleOptions {
  std::filesystem::path output;    // `-` for text on standard output; empty for none
  std::filesystem::path solution;  // likewise
  std::optional<Located<Length>> width;
  double dpi = 300;
  bool statistics = false;  // on standard output
};

struct Listed {
  std::string_view name;
  std::string_view description;
};
std::vector<Listed> maze_algorithms();
std::vector<Listed> maze_grids();

/// Whether the path ends in a way that names a format.
bool names_a_format(const std::filesystem::path& path);

/// Draws the first maze of a job on its own.
void write_single_maze(const Job& job, const SingleOptions& options);

}  // namespace puzzlebook
