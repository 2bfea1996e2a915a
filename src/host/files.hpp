#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlebook {

/// The file's bytes. Refuses more than `most_mib` MiB without reading on.
std::string read_file(const std::filesystem::path& path, std::size_t most_mib);

/// Whether the two paths lead to one file, which need not exist yet.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Throws Failure if it is plain already that the target cannot be written.
void check_writable(const std::filesystem::path& target);

/// Files that replace their targets together or not at all. Each is written beside its target
/// and renamed by commit(). A device, a pipe or `-` (standard output) is written to instead.
class Outputs {
 public:
  Outputs() = default;
  Outputs(const Outputs&) = delete;
  Outputs& operator=(const Outputs&) = delete;
  ~Outputs();

  /// Several threads may call this at once.
  void add(const std::filesystem::path& target, std::string bytes);
  /// Has commit() delete a file that the new ones outdate.
  void remove(std::filesystem::path file) { outdated_.push_back(std::move(file)); }
  void commit();

 private:
  struct Staged {
    std::string temporary;
    std::filesystem::path target;
  };
  struct Streamed {
    std::filesystem::path target;
    std::string bytes;
  };
  std::vector<Staged> staged_;
  std::vector<Streamed> streamed_;
  std::vector<std::filesystem::path> outdated_;
};

/// Makes Ctrl-C and the like remove unfinished outputs, and never land between two renames.
/// Call it before any thread starts.
void guard_outputs_against_signals();

}  // namespace puzzlebook
