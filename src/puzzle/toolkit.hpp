#pragma once

#include "art/pictures.hpp"
#include "job/catalog.hpp"
#include "puzzlebook/job/job.hpp"
#include "text/typesetter.hpp"

namespace puzzlebook {

/// The colour of small print and of rules.
inline constexpr Color kQuiet = Color::grey(0.38);
inline constexpr Color kRule = Color::grey(0.6);

/// The type, pictures, words and inks that a book is drawn with. Any thread may use it.
struct Toolkit {
  Toolkit(const Job& job, const Inputs& from)
      : inputs(from),
        style(job.style),
        printer(printer_named(job.print.printer.value)),
        in_grey(job.print.in_grey()),
        words(job.language),
        type(inputs, style.font, printer != nullptr ? printer->smallest_type : 5),
        pictures(inputs, type,
                 {in_grey              ? Finish::kFlatGrey
                  : printer != nullptr ? Finish::kFlat
                                       : Finish::kAsItIs,
                  thinnest_line(), printer != nullptr ? printer->picture_dpi : 0.0}) {}

  const Inputs& inputs;
  const Style& style;
  const Printer* printer;  // null at home
  bool in_grey;
  Language words;
  Typesetter type;
  Pictures pictures;

  double thinnest_line() const { return printer != nullptr ? printer->thinnest_line : 0.35; }
  Pen pen(Color color, double width) const {
    return {ink(color), std::max(width, thinnest_line())};
  }
  /// The colour as this book prints it.
  Color ink(Color color) const {
    if (!in_grey || color == kWhite) return color;
    return Color::grey(std::min(color.lightness(), 0.98 - printer->lightest_grey));
  }

  Rect write(Page& page, const Text& text, const Rect& box, TextStyle how) const {
    return type.write(page.ink, text, box, how);
  }

  /// A built-in phrase. If it cannot be drawn, the page's size or margin is to blame.
  Text phrase(std::string_view name, Language::Fields fields = {}) const {
    return {words(name, fields)};
  }

  void show(Page& page, const Located<Picture>& picture, const Rect& box,
            Fitting fitting = Fitting::kInk) const {
    page.stamps.push_back(pictures.place(picture, box, fitting));
  }
};

}  // namespace puzzlebook
