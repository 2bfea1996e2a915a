// Jobs whose files are on the disk.

#include "host/disk.hpp"
#include "job/job.hpp"
#include "job/source.hpp"
#include "kinds/kinds.hpp"

namespace puzzlebook {
namespace fs = std::filesystem;

Job parse_job(const std::string& yaml, const fs::path& file, std::vector<fs::path>* inputs) {
  Job job = load_job(disk(), all_kinds().table(), yaml, file, inputs);
  fs::path& output = job.output.value;
  if (output.empty()) output = fs::path(file).replace_extension(".pdf");
  if (std::error_code missing; !output.has_extension() && output.has_filename() && output != "-" &&
                               !fs::exists(output, missing)) {
    output += ".pdf";
  }
  return job;
}

Job read_job(const fs::path& file, std::vector<fs::path>* inputs) {
  if (inputs != nullptr) *inputs = {file};
  return parse_job(disk().read(file, kMostJobMib), file, inputs);
}

}  // namespace puzzlebook
