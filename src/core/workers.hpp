#pragma once

#include <functional>
#include <string_view>

namespace puzzlebook {

/// How long work is done: on which threads, who is told how far it has come, and who may stop it.
struct Workers {
  /// Calls `work` on up to `most` threads at once. Without it, all is done on the caller's.
  std::function<void(std::size_t most, const std::function<void()>& work)> spread;
  std::function<void(std::string_view stage, double share)> progress;
  std::function<bool()> cancelled;

  /// Runs every task, and then throws one Failure with the first fault found at each position.
  /// Throws Cancelled between two tasks.
  void run(std::string_view stage, std::size_t count,
           const std::function<void(std::size_t)>& task) const;
  void stop_if_cancelled() const;
};

}  // namespace puzzlebook
