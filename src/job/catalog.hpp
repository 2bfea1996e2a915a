#pragma once

// The data under templates/, as values.

#include <map>
#include <string>
#include <vector>

#include "puzzlebook/core/geometry.hpp"
#include "puzzlebook/core/picture.hpp"

namespace puzzlebook {

struct Paper {
  std::string name;
  Size size;
  std::string description;
};
const std::vector<Paper>& papers();
/// "A4", or the dimensions if the size has no name.
std::string paper_name(Size size);

struct NamedPicture {
  std::string name;
  Picture picture;
  std::string as_shape;  // empty if its outline makes a poor maze
};
const std::vector<NamedPicture>& named_pictures();
const Picture& picture_named(std::string_view name);

struct Theme {
  std::string name;
  std::string family;
  Picture start;
  Picture finish;
};
const std::vector<Theme>& themes();

std::vector<std::string> template_names();
std::vector<std::string> language_names();

/// The built-in words of one language.
class Language {
 public:
  explicit Language(std::string code) : code_(std::move(code)) {}

  using Fields = std::initializer_list<std::pair<std::string_view, std::string>>;
  /// The phrase, with each `{field}` filled in.
  std::string operator()(std::string_view phrase, Fields fields = {}) const;
  std::string caption(const Theme& theme) const;

 private:
  std::string code_;
};

/// A print-on-demand service's rules, with lengths in points.
struct Printer {
  struct Trim {
    Size smallest;
    Size largest;
    std::map<std::string, int> most_pages;  // by paper
  };

  std::string title;
  double margin = 0;
  double margin_with_bleed = 0;
  std::map<int, double> inside_margins;  // by the most pages that each serves
  double bleed = 0;
  bool bleeds_at_spine = false;
  int fewest_pages = 0;
  std::vector<Trim> trims;
  bool trims_known = true;
  std::string color_note;                        // what the figures for colour leave out
  std::map<std::string, double> page_thickness;  // by paper
  double spine_extra = 0;
  int spine_text_from = 0;
  double spine_clearance = 0;
  Size barcode;
  double barcode_clearance = 0;
  double thinnest_line = 0;
  double smallest_type = 0;
  double lightest_grey = 0;  // as a share of full ink
  int most_blanks_in_a_row = 0;
  int most_blanks_at_end = 0;
  int picture_dpi = 0;
  bool plain_file = false;  // no links, bookmarks or metadata

  double inside_margin(int pages) const;
  double spine(int pages, const std::string& paper) const;
  /// Null if the printer does not cut that size.
  const Trim* trim_for(Size size) const;
};
/// Null for `home`.
const Printer* printer_named(const std::string& name);

}  // namespace puzzlebook
