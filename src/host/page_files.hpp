#pragma once

#include <filesystem>
#include <vector>

#include "host/marks.hpp"

namespace puzzlebook {

/// A folder with one SVG or PNG file for each page.
class PageFiles {
 public:
  /// Throws Failure if the options do not name a folder.
  PageFiles(const Job& job, const BuildOptions& options);

  /// `number` counts from 1.
  std::filesystem::path path_of(Content content, std::size_t number) const;
  /// Throws Failure if one of that many pages would replace a file of the user's.
  void check(Content content, std::size_t count) const;
  /// The pages of a longer build, which would pass for this one's.
  std::vector<std::filesystem::path> left_over(Content content, std::size_t count) const;
  void make_folder() const;

 private:
  std::filesystem::path folder_;
  std::string ending_;
  std::vector<std::filesystem::path> inputs_;  // the job, and its files in this folder
};

}  // namespace puzzlebook
