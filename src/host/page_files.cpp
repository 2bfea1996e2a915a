#include "host/page_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "host/destinations.hpp"
#include "host/files.hpp"

namespace puzzlebook {
namespace fs = std::filesystem;

PageFiles::PageFiles(const Job& job, const BuildOptions& options)
    : folder_(options.output.empty() ? without_pdf_ending(job.output.value) : options.output),
      ending_(options.format == Format::kSvg ? ".svg" : ".png") {
  std::error_code missing;
  if (folder_ == "-" || (fs::exists(folder_, missing) && !fs::is_directory(folder_, missing))) {
    throw Failure({}, fmt::format("'{}' is not a folder", folder_.string()),
                  "SVG and PNG give one file for each page, so -o names a folder");
  }
  for (const fs::path& input : job.inputs) {
    if (inputs_.empty() || same_file(fs::canonical(input, missing).parent_path(), folder_))
      inputs_.push_back(input);
  }
}

fs::path PageFiles::path_of(Content content, std::size_t number) const {
  const char* const stem = content == Content::kAnswers ? "answers"
                           : content == Content::kCover ? "cover"
                                                        : "page";
  return folder_ / fmt::format("{}-{:03}{}", stem, number, ending_);
}

void PageFiles::check(Content content, std::size_t count) const {
  Faults faults;
  for (std::size_t number = 1; number <= count; ++number) {
    const fs::path path = path_of(content, number);
    if (std::error_code missing; fs::exists(path, missing))
      faults.attempt({}, [&] { check_destinations({{path, content, ending_}}, inputs_); });
  }
  faults.throw_if_any();
}

std::vector<fs::path> PageFiles::left_over(Content content, std::size_t count) const {
  std::vector<fs::path> found;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(folder_, missing)) {
    const std::string name = entry.path().filename();
    const std::size_t number = std::strtoul(name.c_str() + (name.find('-') + 1), nullptr, 10);
    if (number <= count || path_of(content, number).filename() != name) continue;
    const auto is_it = [&](const fs::path& input) { return same_file(input, entry.path()); };
    const std::optional<Mark> mark = mark_of(entry.path());
    if (mark && mark->content == content && std::none_of(inputs_.begin(), inputs_.end(), is_it))
      found.push_back(entry.path());
  }
  return found;
}

void PageFiles::make_folder() const {
  if (std::error_code error; !fs::create_directories(folder_, error) && error) {
    throw Failure(
        {}, fmt::format("cannot make the folder '{}': {}", folder_.string(), error.message()));
  }
}

}  // namespace puzzlebook
