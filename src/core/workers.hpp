#pragma once

#include <functional>
#include <string_view>

namespace puzzlebook {

/// How long work is done: on how many threads, and who is told how far it has come.
struct Workers {
  int jobs = 0;
  std::function<void(std::string_view stage, double share)> progress;

  /// Runs every task, and then throws one Failure with the first fault found at each position.
  void run(std::string_view stage, std::size_t count,
           const std::function<void(std::size_t)>& task) const;
};

}  // namespace puzzlebook
