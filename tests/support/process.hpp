#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>

namespace puzzlebook::testing {

/// A fresh folder that is the working one while this lives.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

 private:
  std::filesystem::path before_;
  std::filesystem::path path_;
};

void write_text(const std::filesystem::path& path, const std::string& bytes);
/// Empty if there is no such file.
std::string read_text_file(const std::filesystem::path& path);
/// The way that many editors save.
void save_by_rename(const std::filesystem::path& path, const std::string& bytes);

struct Outcome {
  int status = 0;  // 128 and the signal, if one ended it
  std::string out;
  std::string err;
  double peak_mb = 0;
};

/// The program, started with arguments as a shell would read them. `setup` is shell code that runs
/// first. It is ended, if it still runs, when this dies.
class Process {
 public:
  explicit Process(const std::string& arguments, const std::string& setup = "");
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Waits for the next line on standard error. Empty once that is closed.
  std::string next_line();
  void signal(int number) const;
  Outcome finish();

 private:
  pid_t pid_ = 0;
  int err_ = -1;
  int out_ = -1;
};

inline Outcome run(const std::string& arguments, const std::string& setup = "") {
  return Process(arguments, setup).finish();
}

}  // namespace puzzlebook::testing
