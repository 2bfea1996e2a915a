#pragma once

#include <memory>

#include "art/picture_stamps.hpp"
#include "core/memo.hpp"
#include "puzzlebook/core/picture.hpp"
#include "puzzlebook/core/silhouette.hpp"
#include "text/typesetter.hpp"

namespace puzzlebook {

/// How a picture takes its box.
enum class Fitting {
  kInk,    // as large as fits, without the empty part of its canvas
  kPage,   // the same, but an opaque picture may have been laid out as a page, and stays whole
  kCover,  // fills the box, and loses what is over
};

/// What the pictures must be like for a printer.
struct PictureNeeds {
  Finish finish = Finish::kAsItIs;
  double thinnest_line = 0;
  double least_dpi = 0;
};

/// Loads each picture once. Any thread may call it. Failures point at the picture's place in the
/// job.
class Pictures {
 public:
  Pictures(const Inputs& inputs, const Typesetter& type, PictureNeeds needs)
      : inputs_(inputs), type_(type), needs_(needs) {}

  /// The proportions in which place() shows it.
  Size size_of(const Located<Picture>& picture, Fitting fitting = Fitting::kInk) const;
  /// Whether it is a photo or the like, rather than a cut-out.
  bool is_opaque(const Located<Picture>& picture) const;
  /// `rim`, if given, is how much of the box's edge is left to be seen.
  Placement place(const Located<Picture>& picture, const Rect& box, Fitting fitting,
                  double rim = 0) const;
  /// Null for no picture.
  std::shared_ptr<const Silhouette> silhouette(const Located<Picture>& located) const;

 private:
  using StampRef = std::shared_ptr<const Stamp>;

  std::optional<Silhouette> trace(const Located<Picture>& located) const;
  const StampRef& own_stamp(const Located<Picture>& located, int stroke) const;
  const MeasuredPicture& file_of(const Located<Picture>& picture) const;
  Rect shown_part(const Located<Picture>& picture, Fitting fitting) const;
  Placement place_file(const Located<Picture>& picture, const Rect& box, Fitting fitting,
                       double rim) const;

  const Inputs& inputs_;
  const Typesetter& type_;
  PictureNeeds needs_;
  mutable Memo<std::pair<Picture, int>, StampRef> own_stamps_;
  mutable Memo<std::string, MeasuredPicture> files_;
  mutable Memo<std::pair<std::string, std::uint64_t>, StampRef> file_stamps_;
  std::shared_ptr<RecentBitmaps> recent_ = std::make_shared<RecentBitmaps>();
  mutable Memo<Picture, std::shared_ptr<const Silhouette>> silhouettes_;
};

}  // namespace puzzlebook
