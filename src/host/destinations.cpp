#include "host/destinations.hpp"

#include <fmt/format.h>

#include <fstream>
#include <set>

#include "build/report.hpp"
#include "core/words.hpp"
#include "host/files.hpp"

namespace puzzlebook {
namespace fs = std::filesystem;
namespace {

constexpr const char* kNowhere = "/dev/null";
constexpr const char* kAnswersSuffix = "-answers.pdf";

bool is_stream(const fs::path& path) {
  std::error_code missing;
  return path == "-" || fs::is_other(path, missing) || path == "/dev/stdout" ||
         path.parent_path() == "/dev/fd";
}

void check_ending(const Destination& output) {
  static const std::set<std::string> known{
      ".yaml", ".yml",  ".json", ".csv",  ".pdf",  ".svg", ".svgz", ".png",  ".jpg", ".jpeg",
      ".gif",  ".webp", ".heic", ".avif", ".tiff", ".tif", ".bmp",  ".docx", ".xlsx"};
  const std::string ending = ending_of(output.path);
  if (ending == output.ending || !known.contains(ending)) return;
  const bool pictures =
      output.content == Content::kSheets && (ending == ".png" || ending == ".svg");
  throw Failure({},
                fmt::format("'{}' is no name for a {} file", output.path.string(), output.ending),
                pictures ? fmt::format("for pictures of the pages, run with --format {} -o FOLDER",
                                       ending.substr(1))
                         : "end the name with " + output.ending);
}

bool is_report(const fs::path& file) {
  std::string start(64, '\0');
  std::ifstream(file).read(start.data(), std::ssize(start));
  return begins_report(start);
}

void check_replaceable(const Destination& output) {
  std::error_code missing;
  if (fs::file_size(output.path, missing) == 0 || missing) return;
  // A link's own name says nothing of what it leads to.
  if (output.typed && ending_of(fs::canonical(output.path, missing)) == output.ending) return;
  const std::optional<Mark> mark = mark_of(output.path);
  if (mark ? mark->content == output.content
           : output.content == Content::kReport && is_report(output.path)) {
    return;
  }
  throw Failure({},
                fmt::format("'{}' is in the way: {}", output.path.string(),
                            mark ? "it holds another part of a book"
                                 : "puzzlebook did not write it, or it has been changed since"),
                "move it, or choose another name with -o; if puzzlebook 0.1.0 wrote it, delete it "
                "this once");
}

// Sheets that stay as they are, and go with the file that `companion` is about to replace.
std::optional<fs::path> sheets_left_behind(const Destinations& files, const Destination& companion,
                                           std::uint64_t puzzles) {
  std::error_code missing;
  if (!companion.typed && !same_file(files.namesake, files.book.path) &&
      fs::file_size(files.namesake, missing) > 0 && !missing &&
      !bears(files.namesake, {Content::kSheets, puzzles})) {
    return files.namesake;
  }
  const std::optional<Mark> old = mark_of(companion.path);
  if (!old || old->puzzles == puzzles) return std::nullopt;
  const Mark its_sheets{Content::kSheets, old->puzzles};
  if (bears(files.book.path, its_sheets)) return std::nullopt;
  for (const fs::path& neighbour : {companion.path, files.namesake}) {
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(
             neighbour.has_parent_path() ? neighbour.parent_path() : ".", unreadable)) {
      if (bears(entry.path(), its_sheets)) return entry.path().lexically_normal();
    }
  }
  return std::nullopt;
}

}  // namespace

std::string ending_of(const fs::path& path) { return plain_word(path.extension().string()); }

fs::path without_pdf_ending(fs::path path) {
  return ending_of(path) == ".pdf" ? path.replace_extension() : path;
}

Destinations destinations_of(const Job& job, const fs::path& output) {
  Destinations files;
  files.book = output.empty() ? Destination{job.output.value, Content::kSheets, ".pdf",
                                            static_cast<bool>(job.output.at), job.output.at}
                              : Destination{output, Content::kSheets, ".pdf", true};
  // Nothing can stand beside a pipe, so the other files then go beside the job.
  files.namesake = !is_stream(files.book.path) ? files.book.path
                   : !is_stream(job.output.value)
                       ? job.output.value
                       : fs::path(job.inputs.front()).replace_extension(".pdf");
  const auto companion = [&](const Located<fs::path>& given, Content content, const char* suffix) {
    if (!given.value.empty()) return Destination{given.value, content, ".pdf", true, given.at};
    return Destination{
        files.book.path == kNowhere ? kNowhere : without_pdf_ending(files.namesake) += suffix,
        content, ".pdf", false, files.book.at};
  };
  if (job.answers.wanted && job.answers.own_file)
    files.answers = companion(job.answers.file, Content::kAnswers, kAnswersSuffix);
  if (job.print.has_cover())
    files.cover = companion(job.print.cover.file, Content::kCover, "-cover.pdf");
  return files;
}

void check_destinations(const std::vector<Destination>& outputs,
                        const std::vector<fs::path>& inputs) {
  Faults faults;
  for (auto output = outputs.begin(); output != outputs.end(); ++output) {
    const fs::path& path = output->path;
    if (path.empty() || path == kNowhere) continue;
    faults.attempt(output->at, [&] {
      for (const fs::path& input : inputs) {
        if (same_file(path, input)) {
          throw Failure({},
                        fmt::format("writing '{}' would destroy {}", path.string(),
                                    &input == &inputs.front() ? "the job itself"
                                                              : "a file that the job reads"),
                        "choose another name");
        }
      }
      for (auto earlier = outputs.begin(); earlier != output; ++earlier) {
        if (!earlier->path.empty() && same_file(path, earlier->path)) {
          throw Failure({}, fmt::format("two outputs would both go to '{}'", path.string()),
                        "give each its own name");
        }
      }
      check_writable(path);
      if (is_stream(path)) return;
      check_ending(*output);
      check_replaceable(*output);
    });
  }
  faults.throw_if_any();
}

void check_companions(const Destinations& files, std::uint64_t puzzles) {
  const Destination outdated{outdated_answers(files, puzzles).value_or(""), Content::kAnswers};
  for (const Destination& companion : {files.answers, files.cover, outdated}) {
    if (companion.path.empty() || is_stream(companion.path)) continue;
    const std::optional<fs::path> sheets = sheets_left_behind(files, companion, puzzles);
    if (!sheets) continue;
    const char* const what = companion.content == Content::kAnswers ? "key" : "cover";
    throw Failure(
        companion.at,
        fmt::format("'{}' is the place of the {} of '{}', which has other puzzles",
                    companion.path.string(), what, sheets->string()),
        companion.typed
            ? fmt::format("give this {} another name, or move the older files away", what)
            : fmt::format("name the new sheets with -o FILE, which gives them their own {}, or "
                          "move the older files away",
                          what));
  }
}

std::optional<fs::path> outdated_answers(const Destinations& files, std::uint64_t puzzles) {
  if (is_stream(files.book.path)) return std::nullopt;
  const fs::path beside = without_pdf_ending(files.book.path) += kAnswersSuffix;
  if (!files.answers.path.empty() && same_file(beside, files.answers.path)) return std::nullopt;
  const std::optional<Mark> mark = mark_of(beside);
  const bool outdated = mark && mark->content == Content::kAnswers && mark->puzzles != puzzles;
  return outdated ? std::optional(beside) : std::nullopt;
}

}  // namespace puzzlebook
