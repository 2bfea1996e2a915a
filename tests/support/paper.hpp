#pragma once

// A finished PDF as poppler sees it.

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "puzzlebook/core/geometry.hpp"

namespace poppler {
class document;
}

namespace puzzlebook::testing {

struct Raster {
  int width = 0;
  int height = 0;
  double per_point = 1;
  std::vector<std::uint32_t> pixels;

  /// Positions are in points.
  std::uint32_t& at(Point point) {
    return pixels.at(static_cast<int>(point.y * per_point) * width +
                     static_cast<int>(point.x * per_point));
  }
  void paint(const Rect& box, std::uint32_t color);
  /// Around all that is not white, in points.
  Rect ink() const;
  /// The groups of touching pixels in `box` that pass the test.
  int pieces(const Rect& box, bool (*test)(std::uint32_t)) const;
};

inline bool is_dark(std::uint32_t pixel) {
  return (pixel >> 16 & 255) < 140 && (pixel >> 8 & 255) < 140;
}
inline bool is_red(std::uint32_t pixel) {
  return (pixel >> 16 & 255) > 200 && (pixel >> 8 & 255) < 130;
}
inline bool is_marked(std::uint32_t pixel) { return (pixel & 0xF0F0F0) != 0xF0F0F0; }

struct Word {
  std::string text;
  Rect box;
  double size = 0;  // of its type
};

/// Pages count from 1.
class Printout {
 public:
  explicit Printout(const std::string& path);
  ~Printout();

  int pages() const;
  Size size(int page) const;
  Raster raster(int page, double dpi) const;
  std::vector<Word> words(int page) const;
  /// The words, with a space after each.
  std::string text(int page) const;
  bool embeds_all_fonts() const;

 private:
  std::unique_ptr<poppler::document> document_;
};

/// An SVG or PNG page on white, with that many pixels on its longer side. A point is one of them.
Raster raster_of_picture(const std::string& path, int pixels);

/// Each bookmark with the page that it leads to, in the order of the list: "Maze 1 > 2".
std::vector<std::string> bookmarks_of(const std::string& path);

/// Each link within the file, as its page and the page that it leads to.
std::vector<std::pair<int, int>> links_of(const std::string& path);

/// The file's objects and page content, uncompressed, without images' and fonts' data.
std::string pdf_source(const std::string& path);
std::size_t count_of(std::string_view text, std::string_view part);

}  // namespace puzzlebook::testing
