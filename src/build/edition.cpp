#include "build/edition.hpp"

#include "book/names.hpp"
#include "book/orders.hpp"
#include "book/requests.hpp"
#include "core/random.hpp"
#include "print/preflight.hpp"

namespace puzzlebook {
namespace {

std::vector<Diagnostic> warnings_for(const Job& job) {
  std::vector<Diagnostic> warnings = job.warnings;
  if (!job.print.at_home() && !job.seed.at) {
    warnings.push_back(
        {{},
         "this job has no seed, so it has the same puzzles as every other job like it",
         "add a line such as 'seed: 4711', with another number for each volume",
         Severity::kWarning});
  }
  return warnings;
}

Summary summary_of(const Job& job, const Edition& edition) {
  const std::size_t count = edition.orders.empty() ? 0 : edition.orders.back().number;
  const bool booklet = job.print.booklet.value;
  return {.mazes = count,
          .contents = counted(edition.orders, count),
          .pages = edition.layout.book.pages.size(),
          .paper = paper_name(booklet ? job.page.size.value : trim_of(job)),
          .seed = job.seed.value,
          .warnings = warnings_for(job),
          .advice = booklet ? "print on both sides, flip on the short edge, and fold in half" : ""};
}

// Links to the pages that are left out go too.
Document excerpt(const Document& document, std::span<const std::size_t> pages) {
  Document part{
      {}, document.title, document.author, document.language, document.grey, document.plain};
  std::map<int, int> moved_to;
  for (const std::size_t page : pages) {
    moved_to.emplace(page, part.pages.size());
    part.pages.push_back(document.pages.at(page));
  }
  for (Page& page : part.pages) {
    std::erase_if(page.links, [&](const Link& link) {
      return link.file.empty() && !moved_to.contains(link.page);
    });
    for (Link& link : page.links) {
      if (link.file.empty()) link.page = moved_to.at(link.page);
    }
  }
  return part;
}

}  // namespace

Edition compose(const Job& as_read, const Inputs& inputs, const Kinds& kinds,
                const Workers& workers, Kept& kept, const std::string& answers_file) {
  const Job job = with_name_filled_in(as_read);
  Edition edition{.orders = take_orders(job, kinds)};
  const std::vector<Order>& orders = edition.orders;
  const BookTools tools(job, inputs, kinds);
  const Requests requests = request_puzzles(tools, orders, workers);
  edition.puzzles = make_puzzles(job, orders, requests, workers, kept.puzzles);
  const Plan plan = plan_book(tools, orders, edition.puzzles);
  edition.layout = draw_pages(tools, plan, orders, edition.puzzles, answers_file, workers);

  if (job.print.has_cover()) {
    const auto pages = static_cast<int>(plan.book.size());
    edition.cover =
        draw_cover(tools, cover_panels(tools, trim_of(job), pages), pages, orders, edition.puzzles);
  }
  edition.summary = summary_of(job, edition);
  edition.summary.mazes_made = kept.puzzles.sweep();
  if (tools.printer != nullptr)
    edition.summary.rules = preflight(tools, edition.layout.book, edition.cover, workers);
  for (std::size_t i = 0; i < orders.size(); ++i)
    edition.identity = mix(mix(edition.identity, edition.puzzles[i]->answer), orders[i].name.value);
  return edition;
}

std::string render(const Document& document, std::span<const std::size_t> pages, Format format,
                   const Workers& workers, Kept& kept, double dpi) {
  workers.stop_if_cancelled();
  if (format == Format::kPdf) {
    const bool whole =
        pages.size() == document.pages.size() && std::is_sorted(pages.begin(), pages.end());
    return whole ? render_pdf(document, workers, kept.batches)
                 : render_pdf(excerpt(document, pages), workers, kept.batches);
  }
  if (pages.size() != 1) throw Failure({}, "an SVG or a PNG holds one page");
  const Page& page = document.pages.at(pages.front());
  return format == Format::kSvg ? render_svg(page) : render_png(page, dpi);
}

}  // namespace puzzlebook
