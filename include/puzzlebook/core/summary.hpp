#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "puzzlebook/core/rule.hpp"

namespace puzzlebook {

enum class Format { kPdf, kSvg, kPng };

struct Summary {
  std::size_t mazes = 0;       // and puzzles of any other kind
  std::size_t mazes_made = 0;  // the others were kept from the last run
  std::string contents;        // "12 mazes"
  std::size_t pages = 0;
  std::string paper;
  std::uint64_t seed = 0;
  std::vector<std::filesystem::path> files;
  std::vector<Diagnostic> warnings;
  std::vector<Rule> rules;  // the printer's
  std::string advice;       // on printing it
};

}  // namespace puzzlebook
