#include "host/disk.hpp"

#include <glib.h>

#include "host/files.hpp"
#include "host/fonts.hpp"
#include "host/picture_files.hpp"

namespace puzzlebook {
namespace fs = std::filesystem;
namespace {

class Disk final : public Inputs {
 public:
  bool has(const fs::path& file) const override {
    std::error_code missing;
    return fs::is_regular_file(file, missing);
  }
  std::string read(const fs::path& file, std::size_t most_mib) const override {
    return read_file(file, most_mib);
  }
  std::vector<std::string> names_in(const fs::path& folder) const override {
    std::vector<std::string> names;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder / ".", missing)) {
      if (names.size() == 1000) break;
      names.push_back(entry.path().filename());
    }
    return names;
  }
  fs::path home() const override { return g_get_home_dir(); }

  PictureFile picture(const fs::path& file) const override { return open_picture(file); }

  std::optional<FontFile> font_named(const std::string& family, Weight weight) const override {
    return installed_font_named(family, weight);
  }
  std::optional<FontFile> font_with(char32_t letter, Weight weight) const override {
    return installed_font_with(letter, weight);
  }
  std::vector<std::string> font_families() const override { return installed_font_families(); }
};

}  // namespace

const Inputs& disk() {
  static const Disk only;
  return only;
}

}  // namespace puzzlebook
