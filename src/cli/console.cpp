#include "cli/console.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "core/words.hpp"
#include "host/files.hpp"

namespace puzzlebook {
namespace {

using namespace std::chrono_literals;

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool on_terminal() { return isatty(STDERR_FILENO) != 0 && variable("TERM") != "dumb"; }
bool in_colour() { return on_terminal() && variable("NO_COLOR").empty(); }
void put(const std::string& text) { std::fputs(text.c_str(), stderr); }

}  // namespace

void print(std::string text) {
  Outputs outputs;
  outputs.add("-", std::move(text));
  outputs.commit();
}

void tell(std::string_view line) { put(printable(line) + "\n"); }
void complain(const Diagnostic& diagnostic) { put(describe(diagnostic, in_colour())); }
void complain(const Failure& failure) { put(failure.describe(in_colour())); }

std::string shell_word(const std::string& word) {
  const bool plain = word.find_first_of(" '\"$&;()*?<>|#!`\\") == std::string::npos;
  return plain ? word : "'" + replaced(word, "'", "'\\''") + "'";
}

std::string facts_of(const Summary& summary) {
  return fmt::format("{}, {}, {}, seed {}{}", summary.contents, counted(summary.pages, "page"),
                     summary.paper, summary.seed,
                     summary.advice.empty() ? "" : "; " + summary.advice);
}

std::string files_of(const Summary& summary) {
  if (summary.files.size() > 3)
    return fmt::format("{} in {}", counted(summary.files.size(), "file"),
                       summary.files.front().parent_path().string());
  std::vector<std::string> names;
  names.reserve(summary.files.size());
  for (const auto& file : summary.files)
    names.push_back(file == "-" ? "standard output" : file.string());
  return fmt::format("{}", fmt::join(names, ", "));
}

std::string table_of(const std::vector<Rule>& rules) {
  std::string table;
  for (const Rule& rule : rules) {
    table += fmt::format("{:<5} {:<23} {:<19} {} {}\n",
                         !rule.checked ? "?"
                         : rule.met    ? "ok"
                                       : "FAIL",
                         rule.name, rule.measured,
                         rule.checked ? "needs" : "not checked:", rule.required);
  }
  return table;
}

ProgressBar::ProgressBar(bool wanted)
    : enabled_(wanted && on_terminal()), next_(std::chrono::steady_clock::now()) {}

ProgressBar::~ProgressBar() {
  if (shown_) put("\r\x1b[K");
}

void ProgressBar::show(std::string_view stage, double share) {
  if (!enabled_) return;
  const std::lock_guard lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_) return;
  next_ = now + 50ms;
  shown_ = true;
  constexpr int kWidth = 30;
  const auto done = static_cast<int>(share * kWidth);
  put(fmt::format("\r{:<14} [{}{}] {:3.0f}%\x1b[K", stage, std::string(done, '#'),
                  std::string(kWidth - done, '.'), share * 100));
}

}  // namespace puzzlebook
