#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlebook {

/// A file of templates/ or examples/, compiled into the program.
struct BuiltinFile {
  std::string_view path;
  std::string_view bytes;
};

std::span<const BuiltinFile> builtin_files();
std::optional<std::string_view> builtin_file(std::string_view path);
/// The YAML files directly in `folder`, without their ending.
std::vector<std::string> builtin_names(std::string_view folder);

}  // namespace puzzlebook
