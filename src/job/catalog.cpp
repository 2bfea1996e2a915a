#include "job/catalog.hpp"

#include <fmt/format.h>

#include "core/builtin.hpp"
#include "core/memo.hpp"
#include "core/words.hpp"
#include "job/values.hpp"

namespace puzzlebook {
namespace {

// One value for each entry of a data file.
template <class Make>
auto entries_of(const std::string& file, Make make) {
  std::vector<decltype(make("", Node{}))> values;
  for (const auto& [key, value] : builtin_yaml(file).entries)
    values.push_back(make(key->text, *value));
  return values;
}

bool about(double a, double b) { return std::abs(a - b) < 0.5; }

Printer read_printer(const Node& rules) {
  const auto length = [&](const char* key) { return read_length(rules[key]).points; };
  const auto number = [&](const char* key) { return read_count(rules[key], 0, 100'000); };
  Printer printer{.title = rules["title"].text,
                  .margin = length("margin"),
                  .margin_with_bleed = length("margin_with_bleed"),
                  .bleed = length("bleed"),
                  .bleeds_at_spine = read_flag(rules["bleeds_at_spine"]),
                  .fewest_pages = number("fewest_pages"),
                  .trims_known = read_flag(rules["trims_known"]),
                  .color_note = rules["color_note"].text,
                  .spine_extra = length("spine_extra"),
                  .spine_text_from = number("spine_text_from"),
                  .spine_clearance = length("spine_clearance"),
                  .barcode = {length("barcode_width"), length("barcode_height")},
                  .barcode_clearance = length("barcode_clearance"),
                  .thinnest_line = length("thinnest_line"),
                  .smallest_type = length("smallest_type"),
                  .lightest_grey = read_share(rules["lightest_grey"]),
                  .most_blanks_in_a_row = number("most_blanks_in_a_row"),
                  .most_blanks_at_end = number("most_blanks_at_end"),
                  .picture_dpi = number("picture_dpi"),
                  .plain_file = read_flag(rules["plain_file"])};
  for (const auto& [pages, margin] : rules["inside_margins"].entries) {
    printer.inside_margins[read_count(*pages, 1, 10'000)] = read_length(*margin).points;
  }
  for (const auto& [paper, thickness] : rules["page_thickness"].entries) {
    printer.page_thickness[paper->text] = read_length(*thickness).points;
  }
  for (const NodeRef& row : rules["trims"].items) {
    Printer::Trim trim{read_dimensions((*row)["from"]).value(),
                       read_dimensions((*row)["to"]).value()};
    for (const auto& [paper, pages] : (*row)["most_pages"].entries) {
      trim.most_pages[paper->text] = read_count(*pages, 1, 10'000);
    }
    printer.trims.push_back(trim);
  }
  return printer;
}

}  // namespace

const std::vector<Paper>& papers() {
  static const auto all =
      entries_of("data/papers.yaml", [](const std::string& name, const Node& row) {
        return Paper{name, read_dimensions(row["size"]).value(),
                     row["size"].text + ", " + row["use"].text};
      });
  return all;
}

std::string paper_name(Size size) {
  const bool landscape = size.width > size.height;
  for (const Paper& paper : papers()) {
    if (about(paper.size.width, std::min(size.width, size.height)) &&
        about(paper.size.height, std::max(size.width, size.height))) {
      return static_cast<char>(std::toupper(paper.name[0])) + paper.name.substr(1) +
             (landscape ? " landscape" : "");
    }
  }
  const auto in_eighths = [](double points) { return std::abs(std::remainder(points, 9)) < 0.01; };
  return in_eighths(size.width) && in_eighths(size.height)
             ? fmt::format("{:g}x{:g}in", size.width / 72, size.height / 72)
             : fmt::format("{:.0f}x{:.0f}mm", in_mm(size.width), in_mm(size.height));
}

const std::vector<NamedPicture>& named_pictures() {
  static const auto all =
      entries_of("data/pictures.yaml", [](const std::string& name, const Node& row) {
        const Node* emoji = row.find("emoji");
        const Node* shape = row.find("shape");
        return NamedPicture{name,
                            emoji != nullptr ? Picture{Picture::kEmoji, emoji->text}
                                             : Picture{Picture::kDrawing, name},
                            shape != nullptr ? shape->text : ""};
      });
  return all;
}

const Picture& picture_named(std::string_view name) {
  for (const NamedPicture& named : named_pictures()) {
    if (named.name == name) return named.picture;
  }
  throw Failure({}, fmt::format("unknown picture {}", in_quotes(name)));
}

const std::vector<Theme>& themes() {
  static const auto all =
      entries_of("data/themes.yaml", [](const std::string& name, const Node& row) {
        return Theme{name, row["family"].text, picture_named(row["start"].text),
                     picture_named(row["finish"].text)};
      });
  return all;
}

std::vector<std::string> template_names() { return builtin_names("templates"); }
std::vector<std::string> language_names() { return builtin_names("templates/languages"); }

std::string Language::operator()(std::string_view phrase, Fields fields) const {
  // In one pass, so that a field's own braces stay as they are.
  const std::vector<std::string> parts =
      split(builtin_yaml("languages/" + code_ + ".yaml")[phrase].text, '{');
  std::string text = parts.front();
  for (std::size_t i = 1; i < parts.size(); ++i) {
    const std::size_t close = parts[i].find('}');
    for (const auto& [field, value] : fields) {
      if (parts[i].compare(0, close, field) == 0) text += value;
    }
    text += parts[i].substr(close + 1);
  }
  return trimmed(text);
}

std::string Language::caption(const Theme& theme) const {
  return builtin_yaml("captions/" + code_ + ".yaml")[theme.name].text;
}

double Printer::inside_margin(int pages) const {
  const auto step = inside_margins.lower_bound(pages);
  return step == inside_margins.end() ? inside_margins.rbegin()->second : step->second;
}

double Printer::spine(int pages, const std::string& paper) const {
  return pages * page_thickness.at(paper) + spine_extra;
}

const Printer::Trim* Printer::trim_for(Size size) const {
  constexpr double kPlay = 0.5;
  for (const Trim& trim : trims) {
    if (size.width > trim.smallest.width - kPlay && size.width < trim.largest.width + kPlay &&
        size.height > trim.smallest.height - kPlay && size.height < trim.largest.height + kPlay) {
      return &trim;
    }
  }
  return nullptr;
}

const Printer* printer_named(const std::string& name) {
  static Memo<std::string, Printer> printers;
  if (name == "home") return nullptr;
  return &printers.get(name,
                       [&] { return read_printer(builtin_yaml("data/printers.yaml")[name]); });
}

}  // namespace puzzlebook
