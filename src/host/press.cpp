// The one way from a job to its files.

#include "puzzlebook/press/press.hpp"

#include <fmt/format.h>

#include <array>

#include "book/names.hpp"
#include "build/report.hpp"
#include "core/random.hpp"
#include "host/destinations.hpp"
#include "host/disk.hpp"
#include "host/files.hpp"
#include "host/page_files.hpp"
#include "pages/pages.hpp"
#include "print/cover.hpp"
#include "print/preflight.hpp"
#include "render/render.hpp"

namespace puzzlebook {
namespace fs = std::filesystem;
namespace {

// A job worked out to its last line, and not yet written.
struct Edition {
  std::vector<Order> orders;
  std::vector<Puzzle> puzzles;
  Layout layout;
  Document cover;
  Summary summary;
  std::uint64_t identity = 0;  // of the puzzles, as a key must know them
};

std::vector<Diagnostic> warnings_for(const Job& job) {
  std::vector<Diagnostic> warnings = job.warnings;
  if (!job.print.at_home() && !job.seed.at) {
    warnings.push_back({{},
                        "this job has no seed, so it has the same mazes as every other job like it",
                        "add a line such as 'seed: 4711', with another number for each volume",
                        Severity::kWarning});
  }
  return warnings;
}

Edition prepare(const Job& as_read, const Destinations& files, const Workers& workers,
                MazeCache& cache) {
  const Job job = with_name_filled_in(as_read);
  Edition edition{.orders = take_orders(job)};
  Toolkit tools(job, disk());
  const Plan plan = plan_book(tools, edition.orders, workers);
  edition.puzzles = make_puzzles(job, edition.orders, plan.patterns, workers, cache);
  for (const Puzzle& puzzle : edition.puzzles) {
    const std::vector<Cell>& way = puzzle.maze->solution;
    edition.identity = mix(mix(mix(edition.identity, puzzle.fingerprint), way.front()), way.back());
  }
  for (const Order& order : edition.orders) {
    edition.identity = mix(edition.identity, order.name.value);
    for (const std::string& item : order.spell.value)
      edition.identity = mix(edition.identity, item);
  }
  const fs::path key_file =
      files.key.path.empty()
          ? ""
          : fs::absolute(files.key.path)
                .lexically_proximate(fs::absolute(files.book.path).parent_path());
  Layout& layout = edition.layout =
      draw_pages(tools, plan, edition.orders, edition.puzzles, key_file, workers);

  Summary& summary = edition.summary;
  summary = {
      .mazes = edition.orders.empty() ? 0U : static_cast<std::size_t>(edition.orders.back().number),
      .mazes_made = cache.sweep(),
      .pages = layout.book.pages.size(),
      .paper = paper_name(plan.geometry.trim()),
      .seed = job.seed.value,
      .warnings = warnings_for(job)};
  const auto pages = static_cast<int>(summary.pages);
  if (job.print.has_cover()) {
    edition.cover = draw_cover(tools, cover_panels(tools, plan.geometry.trim(), pages), pages,
                               edition.orders, edition.puzzles);
  }
  if (tools.printer != nullptr)
    summary.rules = preflight(tools, layout.book, edition.cover, workers);
  if (job.print.booklet.value) {
    summary.paper = paper_name(job.page.size.value);
    summary.advice = "print on both sides, flip on the short edge, and fold in half";
  }
  return edition;
}

// The largest that a page of any of the job's files can be, whatever its mazes.
Size largest_page(const Job& job) {
  const Toolkit tools(job, disk());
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
           {Content::kKey, edition.layout.key, files.key},
           {Content::kCover, edition.cover, files.cover}}};
}

std::vector<fs::path> write_pdfs(const Edition& edition, const Destinations& files,
                                 const Workers& workers, BatchCache& stamps, Outputs& outputs) {
  check_companions(files, edition.identity);
  std::vector<fs::path> written;
  for (const auto& [content, document, file] : parts_of(edition, files)) {
    if (document.pages.empty()) continue;
    outputs.add(written.emplace_back(file.path), marked(render_pdf(document, workers, stamps),
                                                        Format::kPdf, {content, edition.identity}));
  }
  stamps.sweep();
  if (const auto key = outdated_key(files, edition.identity)) outputs.remove(*key);
  return written;
}

std::vector<fs::path> write_pages(const Edition& edition, const Destinations& files,
                                  const PageFiles& folder, const BuildOptions& options,
                                  const Workers& workers, Outputs& outputs) {
  std::vector<std::pair<const Page*, Content>> pages;
  std::vector<fs::path> paths;
  for (const Part& part : parts_of(edition, files)) {
    const std::size_t count = part.document.pages.size();
    folder.check(part.content, count);
    for (const fs::path& path : folder.left_over(part.content, count)) outputs.remove(path);
    for (std::size_t i = 0; i < count; ++i) {
      pages.emplace_back(&part.document.pages[i], part.content);
      paths.push_back(folder.path_of(part.content, i + 1));
    }
  }
  folder.make_folder();
  workers.run("Drawing pages", pages.size(), [&](std::size_t i) {
    const auto [page, content] = pages[i];
    outputs.add(paths[i], marked(options.format == Format::kSvg
                                     ? render_svg(*page, {pages.size() > 1 ? 1 : workers.jobs})
                                     : render_png(*page, options.dpi),
                                 options.format, {content, edition.identity}));
  });
  return paths;
}

}  // namespace

struct Press::Kept {
  MazeCache mazes;
  BatchCache stamps;
};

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
  const Workers workers{options.jobs, options.progress};
  const Destinations files = destinations_of(job, options.output);
  const Destination report{options.report, Content::kReport, ".json", true};
  std::optional<PageFiles> folder;
  if (options.format == Format::kPdf) {
    check_destinations({files.book, files.key, files.cover, report}, job.inputs);
  } else {
    check_destinations({report}, job.inputs);
    folder.emplace(job, options);
  }
  if (options.format == Format::kPng) check_png_size(largest_page(job), options.dpi);
  Edition edition = prepare(job, files, workers, kept_->mazes);
  Summary& summary = edition.summary;
  enforce(summary.rules);
  if (job.print.booklet.value) fold_into_booklet(edition.layout);
  Outputs outputs;
  summary.files = folder ? write_pages(edition, files, *folder, options, workers, outputs)
                         : write_pdfs(edition, files, workers, kept_->stamps, outputs);
  if (!options.report.empty()) {
    outputs.add(options.report, book_report(job, summary.files, edition.orders, edition.puzzles,
                                            edition.layout, workers));
  }
  outputs.commit();

  return std::move(summary);
}

Summary Press::check(const Job& job, const BuildOptions& options) {
  const Destinations files = destinations_of(job, options.output);
  check_destinations({files.book, files.key, files.cover}, job.inputs);
  Edition edition = prepare(job, files, {options.jobs, options.progress}, kept_->mazes);
  check_companions(files, edition.identity);
  return std::move(edition.summary);
}

Summary Press::preview(const Job& job, const BuildOptions& options) {
  const Workers workers{options.jobs, options.progress};
  const fs::path file = options.output.empty()
                            ? fs::path(job.inputs.front()).replace_extension() += "-preview.png"
                            : options.output;
  check_destinations({{file, Content::kPreview, ".png", !options.output.empty()}}, job.inputs);
  Edition edition = prepare(job, destinations_of(job, {}), workers, kept_->mazes);
  std::vector<const Page*> pages;
  for (const Document* document : {&edition.layout.book, &edition.layout.key, &edition.cover}) {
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
