// An edition's way to its files.

#include "puzzlebook/press/press.hpp"

#include <fmt/format.h>

#include <array>
#include <numeric>

#include "build/report.hpp"
#include "host/destinations.hpp"
#include "host/disk.hpp"
#include "host/files.hpp"
#include "host/page_files.hpp"
#include "host/threads.hpp"
#include "kinds/kinds.hpp"
#include "print/booklet.hpp"
#include "print/cover.hpp"

namespace puzzlebook {
namespace fs = std::filesystem;
namespace {

Workers workers_for(const BuildOptions& options) {
  return {threads(options.jobs).spread, options.progress, options.cancelled};
}

Edition compose_from_disk(const Job& job, const Destinations& files, const Workers& workers,
                          Kept& kept) {
  const fs::path answers =
      files.answers.path.empty()
          ? ""
          : fs::absolute(files.answers.path)
                .lexically_proximate(fs::absolute(files.book.path).parent_path());
  return compose(job, disk(), all_kinds(), workers, kept, answers);
}

// The largest that a page of any of the job's files can be, whatever its puzzles.
Size largest_page(const Job& job) {
  const BookTools tools(job, disk(), all_kinds());
  const PageGeometry geometry(tools, 0);
  if (job.print.booklet.value) return job.page.size.value;
  if (tools.printer == nullptr || !job.print.has_cover()) return geometry.blank(0).media.size();
  const CoverPanels thickest =
      cover_panels(tools, geometry.trim(), tools.printer->inside_margins.rbegin()->first);
  return thickest.back.united(thickest.front).inset(-tools.printer->bleed).size();
}

struct Part {
  Content content;
  const Document& document;
  const Destination& file;
};

std::array<Part, 3> parts_of(const Edition& edition, const Destinations& files) {
  return {{{Content::kSheets, edition.layout.book, files.book},
           {Content::kAnswers, edition.layout.answers, files.answers},
           {Content::kCover, edition.cover, files.cover}}};
}

std::vector<fs::path> write_pdfs(const Edition& edition, const Destinations& files,
                                 const Workers& workers, Kept& kept, Outputs& outputs) {
  check_companions(files, edition.identity);
  std::vector<fs::path> written;
  for (const auto& [content, document, file] : parts_of(edition, files)) {
    if (document.pages.empty()) continue;
    std::vector<std::size_t> all(document.pages.size());
    std::iota(all.begin(), all.end(), 0);
    outputs.add(written.emplace_back(file.path),
                marked(render(document, all, Format::kPdf, workers, kept), Format::kPdf,
                       {content, edition.identity}));
  }
  kept.batches.sweep();
  if (const auto old = outdated_answers(files, edition.identity)) outputs.remove(*old);
  return written;
}

std::vector<fs::path> write_pages(const Edition& edition, const Destinations& files,
                                  const PageFiles& folder, const BuildOptions& options,
                                  const Workers& workers, Kept& kept, Outputs& outputs) {
  std::vector<std::pair<Part, std::size_t>> pages;
  std::vector<fs::path> paths;
  for (const Part& part : parts_of(edition, files)) {
    const std::size_t count = part.document.pages.size();
    folder.check(part.content, count);
    for (const fs::path& path : folder.left_over(part.content, count)) outputs.remove(path);
    for (std::size_t i = 0; i < count; ++i) {
      pages.emplace_back(part, i);
      paths.push_back(folder.path_of(part.content, i + 1));
    }
  }
  folder.make_folder();
  workers.run("Drawing pages", pages.size(), [&](std::size_t i) {
    const auto& [part, page] = pages[i];
    // The other threads are busy with the other pages.
    const std::string bytes =
        render(part.document, {&page, 1}, options.format, {}, kept, options.dpi);
    outputs.add(paths[i], marked(bytes, options.format, {part.content, edition.identity}));
  });
  return paths;
}

}  // namespace

struct Press::Kept : puzzlebook::Kept {};

Press::Press() : kept_(std::make_unique<Kept>()) {}
Press::~Press() = default;

void enforce(const std::vector<Rule>& rules) {
  Faults faults;
  for (const Rule& rule : rules) {
    if (!rule.met)
      faults.add(
          {rule.at,
           fmt::format("{}: {}, but the printer wants {}", rule.name, rule.measured, rule.required),
           rule.hint});
  }
  faults.throw_if_any();
}

Summary Press::build(const Job& job, const BuildOptions& options) {
  const Workers workers = workers_for(options);
  const Destinations files = destinations_of(job, options.output);
  const Destination report{options.report, Content::kReport, ".json", true};
  std::optional<PageFiles> folder;
  if (options.format == Format::kPdf) {
    check_destinations({files.book, files.answers, files.cover, report}, job.inputs);
  } else {
    check_destinations({report}, job.inputs);
    folder.emplace(job, options);
  }
  if (options.format == Format::kPng) check_png_size(largest_page(job), options.dpi);
  Edition edition = compose_from_disk(job, files, workers, *kept_);
  Summary& summary = edition.summary;
  enforce(summary.rules);
  if (job.print.booklet.value) fold_into_booklet(edition.layout);
  Outputs outputs;
  summary.files = folder ? write_pages(edition, files, *folder, options, workers, *kept_, outputs)
                         : write_pdfs(edition, files, workers, *kept_, outputs);
  if (!options.report.empty()) {
    outputs.add(options.report, book_report(edition, all_kinds(), workers));
  }
  workers.stop_if_cancelled();
  outputs.commit();
  return std::move(summary);
}

Summary Press::check(const Job& job, const BuildOptions& options) {
  const Destinations files = destinations_of(job, options.output);
  check_destinations({files.book, files.answers, files.cover}, job.inputs);
  Edition edition = compose_from_disk(job, files, workers_for(options), *kept_);
  check_companions(files, edition.identity);
  return std::move(edition.summary);
}

Summary Press::preview(const Job& job, const BuildOptions& options) {
  const Workers workers = workers_for(options);
  const fs::path file = options.output.empty()
                            ? fs::path(job.inputs.front()).replace_extension() += "-preview.png"
                            : options.output;
  check_destinations({{file, Content::kPreview, ".png", !options.output.empty()}}, job.inputs);
  Edition edition = compose_from_disk(job, destinations_of(job, {}), workers, *kept_);
  std::vector<const Page*> pages;
  for (const Document* document : {&edition.layout.book, &edition.layout.answers, &edition.cover}) {
    for (const Page& page : document->pages) pages.push_back(&page);
  }
  Outputs outputs;
  outputs.add(file,
              marked(render_contact_sheet(pages, workers), Format::kPng, {Content::kPreview}));
  outputs.commit();
  edition.summary.files = {file};
  return std::move(edition.summary);
}

}  // namespace puzzlebook
