#include "puzzlebook/core/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "core/words.hpp"

namespace puzzlebook {
namespace {

std::string painted(std::string_view text, std::string_view code, bool colour) {
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

// A very long line is shown only around the fault.
constexpr std::size_t kContext = 90;

std::string first_letters(std::string_view text) {
  const std::u32string letters = code_points(text);
  return letters.size() > kContext ? utf8(letters.substr(0, kContext)) + "…" : utf8(letters);
}

std::string last_letters(std::u32string_view letters) {
  return letters.size() > kContext ? "…" + utf8(letters.substr(letters.size() - kContext))
                                   : utf8(letters);
}

}  // namespace

std::string describe(const Diagnostic& diagnostic, bool colour) {
  const bool error = diagnostic.severity == Severity::kError;
  const std::string_view tint = error ? "1;31" : "1;33";
  std::string place;
  std::string excerpt;
  if (const Position& at = diagnostic.at) {
    const std::string_view text = at.source->text;
    const std::size_t offset = std::min(at.offset, text.size());
    const std::string_view above = text.substr(0, offset);
    const std::u32string before = code_points(above.substr(above.rfind('\n') + 1));
    const std::string_view rest = text.substr(offset, text.find('\n', offset) - offset);
    const auto line = std::count(above.begin(), above.end(), '\n') + 1;
    const std::string lead = printable(last_letters(before));
    const int marked = terminal_width(printable(first_letters(rest.substr(0, at.length))));
    place = fmt::format("{}:{}:{}: ", printable(at.source->name), line, before.size() + 1);
    excerpt = fmt::format("{:>5} | {}{}\n      | {}{}\n", line, lead,
                          printable(first_letters(rest)), std::string(terminal_width(lead), ' '),
                          painted(std::string(std::max(marked, 1), '^'), tint, colour));
  }
  std::string text =
      fmt::format("{}{} {}\n{}", place, painted(error ? "error:" : "warning:", tint, colour),
                  painted(printable(diagnostic.message), "1", colour), excerpt);
  if (!diagnostic.hint.empty()) {
    text += fmt::format("{} {}\n", painted("hint:", "1;36", colour), printable(diagnostic.hint));
  }
  return text;
}

Failure::Failure(std::vector<Diagnostic> diagnostics) : diagnostics_(std::move(diagnostics)) {
  std::map<const Source*, std::size_t> file_order;
  for (const Diagnostic& each : diagnostics_) {
    file_order.emplace(each.at.source.get(), file_order.size());
  }
  const auto order = [&](const Diagnostic& each) {
    return std::tie(file_order.at(each.at.source.get()), each.at.offset, each.message);
  };
  std::stable_sort(diagnostics_.begin(), diagnostics_.end(),
                   [&](const auto& a, const auto& b) { return order(a) < order(b); });
  diagnostics_.erase(
      std::unique(diagnostics_.begin(), diagnostics_.end(),
                  [&](const auto& a, const auto& b) { return order(a) == order(b); }),
      diagnostics_.end());
}

Failure::Failure(Position at, std::string message, std::string hint)
    : diagnostics_{{std::move(at), std::move(message), std::move(hint)}} {}

std::string Failure::describe(bool colour) const {
  std::string text;
  const std::size_t shown = std::min(diagnostics_.size(), kMostShown);
  for (std::size_t i = 0; i < shown; ++i) text += puzzlebook::describe(diagnostics_[i], colour);
  if (shown < diagnostics_.size()) {
    text += fmt::format("... and {} more\n", diagnostics_.size() - shown);
  }
  return text;
}

const char* Failure::what() const noexcept {
  // Described only on demand: finding a line costs a pass over the file.
  if (text_.empty()) text_ = describe(false);
  return text_.c_str();
}

}  // namespace puzzlebook
