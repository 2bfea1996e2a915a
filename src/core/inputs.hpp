#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlebook {

struct PictureFile;

enum class Weight { kRegular, kBold };

struct FontFile {
  std::string name;  // the same only for the same face
  std::string_view bytes;
  std::shared_ptr<const void> owner;  // of the bytes
  int index = 0;                      // of the face among the file's
};

/// Everything that a job reads. The host supplies it: the command line from the disk, a browser
/// from memory. Any thread may call it.
class Inputs {
 public:
  virtual ~Inputs() = default;

  virtual bool has(const std::filesystem::path& file) const = 0;
  /// Throws Failure if it cannot be read, or has more than `most_mib` MiB.
  virtual std::string read(const std::filesystem::path& file, std::size_t most_mib) const = 0;
  /// Some of the files in a folder, to suggest in place of a misspelt name.
  virtual std::vector<std::string> names_in(const std::filesystem::path& folder) const = 0;
  /// What `~` stands for.
  virtual std::filesystem::path home() const = 0;

  /// Throws Failure if it cannot be drawn whole.
  virtual PictureFile picture(const std::filesystem::path& file) const = 0;

  virtual std::optional<FontFile> font_named(const std::string& family, Weight weight) const = 0;
  /// A font of outlines that has the letter, and always the same one.
  virtual std::optional<FontFile> font_with(char32_t letter, Weight weight) const = 0;
  virtual std::vector<std::string> font_families() const = 0;
};

}  // namespace puzzlebook
