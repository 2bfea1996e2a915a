#pragma once

// Readers for values that name something outside the job: files, pictures, themes, papers.

#include "job/keys.hpp"

namespace puzzlebook {

std::string read_dated_text(const Node& node, const Draft& draft);
std::string read_text_or_none(const Node& node, const Draft& draft);
std::filesystem::path read_path(const Node& node, const Draft& draft);
/// The path of a file that must be there. It joins the job's inputs.
std::filesystem::path read_input(const Node& node, Draft& draft);
Picture read_picture(const Node& node, Draft& draft);
FontChoice read_font(const Node& node, Draft& draft);
/// A theme, a family, `mixed`, or empty for `none`.
std::string read_theme(const Node& node);
Size read_paper(const Node& node);
/// Adds the fingerprints of a report, or of a list of them, to the job.
void read_reports_to_avoid(const Node& node, Draft& draft);

Words picture_words();
Words shape_words();
Words theme_words();
Words paper_words();

template <class Items>
Words names_of(const Items& items) {
  Words names;
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

}  // namespace puzzlebook
