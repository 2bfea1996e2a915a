#include "print/preflight.hpp"

#include <fmt/format.h>

#include <limits>
#include <map>

namespace puzzlebook {
namespace {

constexpr double kNone = std::numeric_limits<double>::infinity();
constexpr double kPlay = 1e-3;

struct Survey {
  std::vector<Rect> marks;  // where there is ink that must keep its distance
  double line = kNone;
  double type = kNone;
  double tint = kNone;  // the least share of full ink, white apart
  Located<double> dpi{kNone};

  void add(const Survey& other, const Transform& transform = {}) {
    line = std::min(line, other.line * transform.scale);
    type = std::min(type, other.type * transform.scale);
    tint = std::min(tint, other.tint);
    if (other.dpi.value < dpi.value) dpi = other.dpi;
  }
};

Survey survey(const Drawing& drawing) {
  Survey found;
  const auto note = [&](Color color) {
    if (color != kWhite) found.tint = std::min(found.tint, 1 - color.lightness());
  };
  for (const Item& item : drawing) {
    found.marks.push_back(ink_bounds(item));
    if (const auto* shape = std::get_if<Shape>(&item)) {
      if (shape->fill) note(*shape->fill);
      if (!shape->pen) continue;
      note(shape->pen->color);
      found.line = std::min(found.line, shape->pen->width);
    } else if (const auto* text = std::get_if<Lettering>(&item)) {
      note(text->color);
      found.type = std::min(found.type, text->size);
    }
  }
  return found;
}

std::vector<Survey> survey_pages(const Document& document, const Workers& workers) {
  Memo<const Stamp*, Survey> stamps;
  std::vector<Survey> pages(document.pages.size());
  workers.run("Checking", pages.size(), [&](std::size_t i) {
    Survey& page = pages[i] = survey(document.pages[i].ink);
    for (const Placement& placed : document.pages[i].stamps) {
      const Survey& stamp =
          stamps.get(placed.stamp.get(), [&] { return survey(placed.stamp->draw()); });
      page.add(stamp, placed.transform);
      if (placed.bitmap && placed.bitmap->value < page.dpi.value) page.dpi = *placed.bitmap;
      if (placed.bleeds) continue;
      for (const Rect& mark : stamp.marks)
        page.marks.push_back(placed.transform(mark.within(placed.stamp->bounds)));
    }
  });
  return pages;
}

std::string inches(double points) { return fmt::format("{:.3f} in", points / 72); }

class Inspector {
 public:
  Inspector(const BookTools& tools, const Document& book, const Workers& workers)
      : job_(tools.job),
        printer_(*tools.printer),
        book_(book),
        pages_(static_cast<int>(book.pages.size())),
        surveys_(survey_pages(book, workers)) {
    for (const Survey& page : surveys_) all_.add(page);
  }

  std::vector<Rule> rules;

  void check_size() {
    const Page& first = book_.pages.front();
    const Printer::Trim* trim = printer_.trim_for(first.trim);
    rules.push_back({"Trim size", "one that " + printer_.title + " cuts", paper_name(first.trim),
                     trim != nullptr, job_.page.orientation.at.otherwise(job_.page.size.at),
                     "choose 8.5x11in, 8x10in or 6x9in upright, or 8.25x6in for a wide book",
                     printer_.trims_known});
    if (!job_.print.in_grey() && !printer_.color_note.empty())
      rules.push_back({.name = "Ink",
                       .required = printer_.color_note,
                       .measured = "premium colour",
                       .checked = false});
    if (trim != nullptr) {
      const int most = trim->most_pages.at(job_.print.paper.value);
      rules.push_back({"Page count", fmt::format("even, {} to {}", printer_.fewest_pages, most),
                       std::to_string(pages_),
                       pages_ % 2 == 0 && pages_ >= printer_.fewest_pages && pages_ <= most});
    }
    const bool runs_off = std::any_of(book_.pages.begin(), book_.pages.end(), [](const Page& page) {
      return std::any_of(page.stamps.begin(), page.stamps.end(),
                         [](const Placement& placed) { return placed.bleeds; });
    });
    rules.push_back({"Bleed", (runs_off ? "" : "none, or ") + inches(printer_.bleed),
                     bleed() > 0 ? inches(bleed()) : "none",
                     std::abs(bleed() - printer_.bleed) < 0.1 || (bleed() == 0 && !runs_off),
                     job_.page.bleed.at, "remove this line"});
  }

  void check_margins() {
    double inside = kNone;
    double outside = kNone;
    for (std::size_t i = 0; i < surveys_.size(); ++i) {
      const Size trim = book_.pages[i].trim;
      for (const Rect& mark : surveys_[i].marks) {
        const double right = trim.width - mark.right();
        inside = std::min(inside, i % 2 == 0 ? mark.x : right);
        outside =
            std::min({outside, i % 2 == 0 ? right : mark.x, mark.y, trim.height - mark.bottom()});
      }
    }
    const double least_inside = printer_.inside_margin(pages_);
    const double least_outside = bleed() > 0 ? printer_.margin_with_bleed : printer_.margin;
    at_least("Inside margin", least_inside, inside, inches, job_.page.gutter.at,
             "remove 'gutter' to have it worked out for you");
    at_least("Other margins", least_outside, outside, inches, job_.page.margin.at,
             fmt::format("write a margin of {:g}in or more", least_outside / 72));
  }

  void check_ink() {
    const auto points = [](double size) { return fmt::format("{:.2f} pt", size); };
    const auto percent = [](double share) { return fmt::format("{:.0f}%", share * 100); };
    at_least("Thinnest line", printer_.thinnest_line, all_.line, points, {},
             "put fewer puzzles on a page");
    at_least("Smallest type", printer_.smallest_type, all_.type, points, {},
             "put fewer puzzles on a page, or choose smaller sizes");
    if (book_.grey)
      at_least("Lightest grey", printer_.lightest_grey, all_.tint, percent, {},
               "choose a darker colour");
    check_pictures("Pictures", all_);
  }

  void check_blanks() {
    if (printer_.most_blanks_in_a_row == 0) return;
    int run = 0;
    int longest = 0;
    for (const Page& page : book_.pages) {
      if (!page.blank()) longest = std::max(longest, run);
      run = page.blank() ? run + 1 : 0;
    }
    const auto at_most = [&](const char* name, int most, int found) {
      rules.push_back({name, fmt::format("{} or fewer", most), std::to_string(found), found <= most,
                       job_.page.blank_backs.at,
                       "give each page of your own some text or a picture"});
    };
    at_most("Blank pages in a row", printer_.most_blanks_in_a_row, longest);
    at_most("Blank pages at the end", printer_.most_blanks_at_end, run);
  }

  void check_cover(const BookTools& tools, const Document& cover, const Workers& workers) {
    const CoverPanels panels = cover_panels(tools, book_.pages.front().trim, pages_);
    const Survey found = survey_pages(cover, workers).front();
    const Size wanted = panels.back.united(panels.front).inset(-printer_.bleed).size();
    const Size size = cover.pages.front().media.size();
    const auto both = [](Size of) {
      return fmt::format("{:.3f} x {:.3f} in", of.width / 72, of.height / 72);
    };
    rules.push_back({"Cover size", both(wanted) + ", spine " + inches(panels.spine.width),
                     both(size), both(size) == both(wanted)});
    double clearance = kNone;
    bool barcode_clear = true;
    for (const Rect& mark : found.marks) {
      barcode_clear &= !mark.overlaps(panels.barcode);
      if (mark.overlaps(panels.spine))
        clearance =
            std::min({clearance, mark.x - panels.spine.x, panels.spine.right() - mark.right()});
    }
    at_least("Spine text clearance", printer_.spine_clearance, clearance, inches, job_.title.at,
             "");
    rules.push_back({"Barcode space", "clear", barcode_clear ? "clear" : "covered", barcode_clear});
    check_pictures("Cover picture", found);
  }

 private:
  double bleed() const { return -book_.pages.front().media.y; }

  template <class Format>
  void at_least(const char* name, double least, double found, Format format, const Position& at,
                std::string hint) {
    rules.push_back({name, format(least) + " or more", found == kNone ? "none" : format(found),
                     found >= least - kPlay, at, std::move(hint)});
  }

  void check_pictures(const char* name, const Survey& found) {
    at_least(
        name, printer_.picture_dpi, found.dpi.value,
        [](double dpi) { return fmt::format("{:.0f} dpi", std::floor(dpi)); }, found.dpi.at,
        fmt::format("use a copy with {:.1f} times as many pixels each way, or an SVG",
                    std::ceil(printer_.picture_dpi / found.dpi.value * 10) / 10));
  }

  const Job& job_;
  const Printer& printer_;
  const Document& book_;
  int pages_;
  std::vector<Survey> surveys_;
  Survey all_;
};

}  // namespace

std::vector<Rule> preflight(const BookTools& tools, const Document& book, const Document& cover,
                            const Workers& workers) {
  Inspector inspector(tools, book, workers);
  inspector.check_size();
  inspector.check_margins();
  inspector.check_ink();
  inspector.check_blanks();
  if (!cover.pages.empty()) inspector.check_cover(tools, cover, workers);
  return std::move(inspector.rules);
}

}  // namespace puzzlebook
