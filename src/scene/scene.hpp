#pragma once

// A page as plain data, which knows nothing of mazes or of file formats.

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "puzzlebook/core/diagnostic.hpp"
#include "scene/path.hpp"

struct _cairo;
struct _cairo_font_face;

namespace puzzlebook {

struct Pen {
  enum Ends { kRound, kFlat, kSquare };
  Color color;
  double width = 1;
  Ends ends = kRound;
};

struct Shape {
  Path path;
  std::optional<Color> fill;
  std::optional<Pen> pen;
};
inline Shape filled(Path path, Color color) { return {std::move(path), color, std::nullopt}; }
inline Shape stroked(Path path, Pen pen) { return {std::move(path), std::nullopt, pen}; }

/// One line of text, shaped at size 1 with its baseline on y = 0.
struct TextLine {
  struct Glyph {
    unsigned index = 0;
    Point at;
  };
  struct Cluster {
    int bytes = 0;
    int glyphs = 0;
  };
  struct Run {
    _cairo_font_face* face = nullptr;
    std::string text;
    std::vector<Glyph> glyphs;
    std::vector<Cluster> clusters;
    bool right_to_left = false;
  };

  std::vector<Run> runs;
  Rect ink;
  double left = 0;  // of the ink or the advance, whichever reaches farther
  double right = 0;
  bool right_to_left = false;

  double width() const { return right - left; }
};

struct Lettering {
  std::shared_ptr<const TextLine> line;
  Point origin;
  double size = 12;
  Color color;
  bool turned = false;  // reads downward, as on a spine
};

/// A picture that paints itself, cut off at its bounds. It stands only in stamps.
struct Artwork {
  std::function<void(_cairo*)> paint;
  Rect bounds;
  std::uint64_t digest = 0;  // of what it paints
};

using Item = std::variant<Shape, Lettering, Artwork>;
using Drawing = std::vector<Item>;

/// A drawing that a file stores once, however many pages show it. It is made only when needed, on
/// any thread, so that a large book need not hold all its drawings at once.
struct Stamp {
  Rect bounds;  // nothing shows outside
  std::function<Drawing()> draw;
  int weight = 1000;  // about how many points it has
  /// Of all that the drawing depends on. With it, a rebuild need not draw to find that it has this
  /// one.
  std::optional<std::uint64_t> digest;
};

struct Placement {
  std::shared_ptr<const Stamp> stamp;
  Transform transform;
  std::optional<Rect> clip;               // on the page
  bool bleeds = false;                    // is meant to run over the margins
  std::optional<Located<double>> bitmap;  // a picture's pixels to the inch, as placed
};

struct Link {
  Rect area;
  int page = 0;      // counted from 0
  std::string file;  // empty for this one
};

struct Bookmark {
  std::string title;
  bool nested = false;   // under the last one that is not
  std::size_t rank = 0;  // where pages are not in reading order, lower ones are listed first
};

/// The stamps in order, and then the ink. (0, 0) is the top left corner of the trimmed page.
struct Page {
  Size trim;
  Rect media;  // with the bleed
  std::vector<Placement> stamps;
  Drawing ink;
  std::vector<Link> links;
  std::vector<Bookmark> bookmarks;

  static Page of(Size size) { return {size, {0, 0, size.width, size.height}}; }
  bool blank() const { return stamps.empty() && ink.empty(); }
};

struct Document {
  std::vector<Page> pages;
  std::string title;
  std::string author;
  std::string language;
  bool grey = false;
  bool plain = false;  // without links, bookmarks or metadata
};

/// With half the pen's width all round.
Rect ink_bounds(const Item& item);
void move_by(Item& item, Point offset);
/// The same only for the same drawing in the same bounds. A drawing with text has none.
std::optional<std::uint64_t> digest_of(const Drawing& drawing, const Rect& bounds);
/// Without the strokes, shapes and words that lie wholly outside `window`.
Drawing cropped(const Drawing& drawing, const Rect& window);
std::shared_ptr<const Stamp> stamp_of(Drawing drawing, const Rect& bounds);

}  // namespace puzzlebook
