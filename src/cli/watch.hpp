#pragma once

#include <filesystem>
#include <map>
#include <tuple>
#include <vector>

namespace puzzlebook {

/// Notices changes to files. It looks at paths rather than at open files, so a file that an editor
/// saves by renaming, or that is missing for a while, is followed like any other.
class Watcher {
 public:
  /// Watches these and no others. Call it before reading them, so that no change is missed.
  void follow(const std::vector<std::filesystem::path>& paths);
  /// Returns once one has changed and the writing has stopped.
  void wait();

 private:
  using State = std::tuple<std::uintmax_t, std::uintmax_t, std::filesystem::file_time_type>;
  static State state_of(const std::filesystem::path& path);
  bool refresh();

  std::map<std::filesystem::path, State> states_;
};

}  // namespace puzzlebook
