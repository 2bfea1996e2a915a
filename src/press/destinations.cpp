#include "press/destinations.hpp"

#include <fmt/format.h>

#include "core/files.hpp"

namespace puzzlebook {
namespace fs = std::filesystem;

Destinations destinations_of(const Job& job, const fs::path& output) {
  Destinations files{.book = output.empty() ? job.output : Destination{output}};
  // Nothing can stand beside a pipe, so the other files then go beside the job.
  const auto is_stream = [](const fs::path& path) {
    std::error_code missing;
    return path == "-" || fs::is_other(path, missing) || path.string().starts_with("/dev/");
  };
  const fs::path base = !is_stream(files.book.value)   ? files.book.value
                        : !is_stream(job.output.value) ? job.output.value
                                                       : job.inputs.front();
  const auto named = [&](const Destination& given, const char* suffix) {
    return given.value.empty()
               ? Destination{base.parent_path() / (base.stem().string() + suffix), files.book.at}
               : given;
  };
  if (job.answers.wanted && job.answers.own_file)
    files.key = named(job.answers.file, "-answers.pdf");
  if (job.print.has_cover()) files.cover = named(job.print.cover.file, "-cover.pdf");
  return files;
}

void check_destinations(const std::vector<Destination>& outputs,
                        const std::vector<fs::path>& inputs) {
  Faults faults;
  for (auto output = outputs.begin(); output != outputs.end(); ++output) {
    const fs::path& path = output->value;
    if (path.empty()) continue;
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
        if (!earlier->value.empty() && path != "/dev/null" && same_file(path, earlier->value)) {
          throw Failure({}, fmt::format("two outputs would both go to '{}'", path.string()),
                        "give each its own name");
        }
      }
      check_writable(path);
    });
  }
  faults.throw_if_any();
}

}  // namespace puzzlebook
