#include <fmt/format.h>

#include <cstdlib>
#include <random>

#include "cli/builtin_commands.hpp"
#include "core/builtin.hpp"
#include "core/words.hpp"
#include "host/files.hpp"
#include "job/manual.hpp"
#include "kinds/kinds.hpp"

namespace puzzlebook {
namespace fs = std::filesystem;
namespace {

constexpr const char* kJobFile = "book.yaml";
constexpr const char* kSchemaFile = ".puzzlebook.schema.json";

// By the locale's name, since the locale itself is often not installed.
bool uses_letter_paper() {
  for (const char* name : {"LC_ALL", "LC_PAPER", "LANG"}) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == 0) continue;
    const std::string_view locale = value;
    for (const char* country : {"_US", "_CA", "_MX", "_PH", "_CL", "_CO", "_CR", "_GT", "_NI",
                                "_PA", "_PR", "_SV", "_VE"}) {
      if (locale.find(country) != std::string_view::npos) return true;
    }
    return false;
  }
  return false;
}

bool is_there(const fs::path& path) {
  std::error_code missing;
  return fs::exists(fs::symlink_status(path, missing));
}

}  // namespace

std::vector<std::string> example_names() { return builtin_names("examples"); }

void write_example(const std::string& name) {
  if (is_there(kJobFile)) {
    throw Failure({}, fmt::format("'{}' is already here, and init never overwrites", kJobFile),
                  "rename it, or run init in another folder");
  }
  const std::string_view example = builtin_file("examples/" + name + ".yaml").value();
  std::string job = fmt::format("# yaml-language-server: $schema={}\n", kSchemaFile);
  for (std::string line : split(example.substr(0, example.size() - 1), '\n')) {
    constexpr std::string_view kSeed = "seed: ";
    if (line.starts_with(kSeed) && std::isdigit(line[kSeed.size()]) != 0) {
      line.replace(kSeed.size(), line.find(' ', kSeed.size()) - kSeed.size(),
                   std::to_string(100'000 + std::random_device{}() % 900'000));
    }
    job += (uses_letter_paper() ? replaced(line, "size: a4", "size: letter") : line) + "\n";
  }

  Outputs outputs;
  outputs.add(kJobFile, job);
  if (!is_there(kSchemaFile)) outputs.add(kSchemaFile, job_schema(all_kinds().table()));
  for (const BuiltinFile& file : builtin_files()) {
    const fs::path path(file.path);
    const std::string picture = path.filename();
    if (path.parent_path() != "examples" || path.extension() == ".yaml") continue;
    if (example.find(picture) != std::string_view::npos && !is_there(picture))
      outputs.add(picture, std::string(file.bytes));
  }
  outputs.commit();
}

}  // namespace puzzlebook
