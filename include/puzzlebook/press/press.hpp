#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlebook/core/summary.hpp"
#include "puzzlebook/job/job.hpp"

namespace puzzlebook {

struct BuildOptions {
  /// Replaces the job's own. A folder for SVG and PNG; `-` for standard output.
  std::filesystem::path output;
  Format format = Format::kPdf;
  double dpi = 300;
  std::filesystem::path report;
  int jobs = 0;  // the most threads; 0 for every core
  /// Any thread may call it. If it throws, the build ends in a Failure.
  std::function<void(std::string_view stage, double share)> progress;
  /// Any thread may ask it. Once it is true, the build ends in Cancelled and writes nothing.
  std::function<bool()> cancelled;
};

/// Turns jobs into files. It keeps the last job's puzzles and their drawings, so building a changed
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
