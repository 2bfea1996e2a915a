#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlebook/core/rule.hpp"
#include "puzzlebook/job/job.hpp"

namespace puzzlebook {

enum class Format { kPdf, kSvg, kPng };

struct BuildOptions {
  /// Replaces the job's own. A folder for SVG and PNG; `-` for standard output.
  std::filesystem::path output;
  Format format = Format::kPdf;
  double dpi = 300;
  std::filesystem::path report;
  int jobs = 0;  // the most threads; 0 for every core
  /// Any thread may call it. If it throws, the build ends in a Failure.
  std::function<void(std::string_view stage, double share)> progress;
};

struct Summary {
  std::size_t mazes = 0;
  std::size_t mazes_made = 0;  // the others were kept from the last run
  std::size_t pages = 0;
  std::string paper;
  std::uint64_t seed = 0;
  std::vector<std::filesystem::path> files;
  std::vector<Diagnostic> warnings;
  std::vector<Rule> rules;  // the printer's
  std::string advice;       // on printing it
};

/// Turns jobs into files. It keeps the last job's mazes and their drawings, so building a changed
/// job again makes only those that differ. Faults are thrown as Failure, and leave every existing
/// file as it was.
class Press {
 public:
  Press();
  Press(const Press&) = delete;
  Press& operator=(const Press&) = delete;
  ~Press();

  Summary build(const Job& job, const BuildOptions& options = {});
  /// Does all that build() does short of writing. A broken rule is reported, not thrown.
  Summary check(const Job& job, const BuildOptions& options = {});
  /// Writes every page onto one PNG.
  Summary preview(const Job& job, const BuildOptions& options = {});

 private:
  struct Kept;
  std::unique_ptr<Kept> kept_;
};

/// Throws Failure if any of the rules is not met.
void enforce(const std::vector<Rule>& rules);

}  // namespace puzzlebook
