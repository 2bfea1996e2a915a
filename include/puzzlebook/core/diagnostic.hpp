#pragma once

#include <exception>
#include <memory>
#include <string>
#include <vector>

namespace puzzlebook {

/// A job or a template, as UTF-8 with Unix line ends.
struct Source {
  std::string name;
  std::string text;
};

/// A stretch of a source, in bytes. Without a source it points nowhere, as for a default value.
struct Position {
  std::shared_ptr<const Source> source;
  std::size_t offset = 0;
  std::size_t length = 0;

  explicit operator bool() const { return source != nullptr; }
  const Position& otherwise(const Position& other) const { return source ? *this : other; }
};

/// A value, and where the user wrote it.
template <class T>
struct Located {
  T value{};
  Position at;
};

enum class Severity { kError, kWarning };

struct Diagnostic {
  Position at;
  std::string message;
  std::string hint;
  Severity severity = Severity::kError;
};

/// `file:line:column: error: message`, the line with a caret under the fault, and the hint.
std::string describe(const Diagnostic& diagnostic, bool colour = false);

/// Thrown when a job or a file is at fault. Holds each fault once, in file order.
class Failure : public std::exception {
 public:
  explicit Failure(std::vector<Diagnostic> diagnostics);
  Failure(Position at, std::string message, std::string hint = {});

  const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }
  /// The first kMostShown faults, described.
  std::string describe(bool colour) const;
  const char* what() const noexcept override;

  static constexpr std::size_t kMostShown = 50;

 private:
  std::vector<Diagnostic> diagnostics_;
  mutable std::string text_;
};

/// Thrown when the caller has asked for the work to stop.
struct Cancelled : std::exception {
  const char* what() const noexcept override { return "the build was cancelled"; }
};

/// Gathers the faults of independent steps, so that one run reports them all.
class Faults {
 public:
  /// Runs `step`, and keeps what it throws. A fault without a position gets `at`.
  template <class Step>
  void attempt(const Position& at, Step&& step) {
    try {
      step();
    } catch (const Failure& failure) {
      for (Diagnostic found : failure.diagnostics()) {
        found.at = found.at.otherwise(at);
        add(std::move(found));
      }
    }
  }
  void add(Diagnostic diagnostic) { found_.push_back(std::move(diagnostic)); }
  void add(const Faults& others) {
    found_.insert(found_.end(), others.found_.begin(), others.found_.end());
  }
  std::size_t count() const { return found_.size(); }
  void throw_if_any() const {
    if (!found_.empty()) throw Failure(found_);
  }

 private:
  std::vector<Diagnostic> found_;
};

/// Returns what `step` does. A fault of it that has no position gets `at`.
template <class Step>
auto blaming(const Position& at, Step&& step) {
  try {
    return step();
  } catch (const Failure& failure) {
    std::vector<Diagnostic> found = failure.diagnostics();
    for (Diagnostic& each : found) each.at = each.at.otherwise(at);
    throw Failure(std::move(found));
  }
}

}  // namespace puzzlebook
