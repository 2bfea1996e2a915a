#pragma once

#include <memory>
#include <tuple>

#include "art/finish.hpp"
#include "art/typesetter.hpp"
#include "core/memo.hpp"
#include "puzzlebook/core/picture.hpp"
#include "puzzlebook/grid/tiling.hpp"

namespace puzzlebook {

/// How large a picture is shown, which decides how many of a bitmap's pixels are kept.
enum class Showing { kSmall, kPageSized };

/// The range of the thinnest stroke of a built-in drawing, which is about 200 long.
inline constexpr int kFinestStroke = 3;
inline constexpr int kBoldestStroke = 24;

struct Exhibit {
  std::shared_ptr<const Stamp> stamp;
  double pixels_across = 0;  // 0 for vector art
  bool opaque = false;       // a photo rather than a cut-out
  double thinnest_line = 0;  // 0 if unknown
};

/// Loads each picture once. Any thread may call it. Failures point at the picture's place in the
/// job.
class Gallery {
 public:
  Gallery(Typesetter& type, Finish finish) : type_(type), finish_(finish) {}

  const Exhibit& exhibit(const Located<Picture>& located, Showing showing = Showing::kSmall,
                         int stroke = kFinestStroke);
  /// Null for no picture.
  std::shared_ptr<const Silhouette> silhouette(const Located<Picture>& located);

 private:
  Path letters_of(const Picture& picture);

  Typesetter& type_;
  Finish finish_;
  Memo<std::tuple<Picture, Showing, int>, Exhibit> exhibits_;
  Memo<Picture, std::shared_ptr<const Silhouette>> silhouettes_;
};

}  // namespace puzzlebook
