#pragma once

#include <string>

#include "core/crew.hpp"
#include "scene/scene.hpp"

namespace puzzlebook {

/// The same document gives the same bytes, on any number of threads.
std::string render_pdf(const Document& document, const Crew& crew);

std::string render_svg(const Page& page);
/// On white, and with its resolution recorded.
std::string render_png(const Page& page, double dpi);
/// Every page, small, on one PNG.
std::string render_contact_sheet(const std::vector<const Page*>& pages, const Crew& crew);

}  // namespace puzzlebook
