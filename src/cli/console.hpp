#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <string_view>

#include "puzzlebook/press/press.hpp"

namespace puzzlebook {

/// To standard output. Throws Failure if it cannot be written.
void print(std::string text);
/// A line to standard error.
void tell(std::string_view line);
void complain(const Diagnostic& diagnostic);
void complain(const Failure& failure);

/// The word as it must be typed in a shell.
std::string shell_word(const std::string& word);

/// "12 mazes, 16 pages, A4, seed 7".
std::string facts_of(const Summary& summary);
std::string files_of(const Summary& summary);
std::string table_of(const std::vector<Rule>& rules);

/// Shows only on a terminal, and is wiped at the end.
class ProgressBar {
 public:
  explicit ProgressBar(bool wanted);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(std::string_view stage, double share);

 private:
  bool enabled_;
  bool shown_ = false;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point next_;
};

}  // namespace puzzlebook
