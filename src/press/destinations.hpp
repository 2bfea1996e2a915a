#pragma once

#include <filesystem>
#include <vector>

#include "puzzlebook/press/press.hpp"

namespace puzzlebook {

using Destination = Located<std::filesystem::path>;

/// Where a job's PDFs go. A file that is not wanted has an empty path.
struct Destinations {
  Destination book;
  Destination key;
  Destination cover;
};

Destinations destinations_of(const Job& job, const std::filesystem::path& output);

/// Throws Failure if one would overwrite an input or another of them, or cannot be written.
void check_destinations(const std::vector<Destination>& outputs,
                        const std::vector<std::filesystem::path>& inputs);

}  // namespace puzzlebook
