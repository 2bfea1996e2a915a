#include "core/builtin.hpp"

#include <filesystem>

namespace puzzlebook {

std::optional<std::string_view> builtin_file(std::string_view path) {
  for (const BuiltinFile& file : builtin_files()) {
    if (file.path == path) return file.bytes;
  }
  return std::nullopt;
}

std::vector<std::string> builtin_names(std::string_view folder) {
  std::vector<std::string> names;
  for (const BuiltinFile& file : builtin_files()) {
    const std::filesystem::path path(file.path);
    if (path.parent_path() == folder && path.extension() == ".yaml") names.push_back(path.stem());
  }
  return names;
}

}  // namespace puzzlebook
