#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "puzzlebook/press/press.hpp"
#include "support/process.hpp"

namespace puzzlebook::testing {

/// One maze of a report.
struct Entry {
  int number = 0;
  int page = 0;
  int answer_page = 0;
  Rect box;
  Rect answer_box;
  GridSize size;
  std::string name;
  std::string algorithm;
  std::string seed;
  std::string fingerprint;
  int cells = 0;
  int passages = 0;
  int solution_length = 0;
  double effort = 0;
  double corridor_mm = 0;
};

Entry parse_entry(const std::string& json);
std::vector<std::string> fingerprints(const std::vector<Entry>& mazes);

/// Runs each test in a scratch folder.
class Workbench : public ::testing::Test {
 protected:
  /// Builds the job as book.yaml into book.pdf, and returns its report.
  static std::vector<Entry> build(const std::string& yaml, BuildOptions options = {});
  /// All that checking the job complains of.
  static std::string faults_of(const std::string& yaml);

  /// A disc with a bite out of it, in the format that the name says, which may end in libvips's
  /// [options]. Colours are 0xRRGGBBAA, and the orientation is Exif's.
  static void write_picture(const std::string& name, int width, int height, std::uint32_t ink,
                            std::uint32_t ground, int orientation = 1);

 private:
  ScratchFolder folder_;
};

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace puzzlebook::testing
