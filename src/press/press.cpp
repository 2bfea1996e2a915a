// The one way from a job to its files.

#include "puzzlebook/press/press.hpp"

#include <fmt/format.h>

#include "core/files.hpp"
#include "layout/cover.hpp"
#include "layout/pages.hpp"
#include "layout/preflight.hpp"
#include "press/destinations.hpp"
#include "press/report.hpp"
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
};

std::vector<Diagnostic> warnings_for(const Job& job) {
  std::vector<Diagnostic> warnings = job.warnings;
  if (!job.print.at_home() && !job.seed.at) {
    warnings.push_back({{},
                        "this job has no seed, so it has the same mazes as every other job like it",
                        "add a line such as 'seed: 4711', with another number for each volume",
                        Severity::kWarning});
  }
  const bool title_shown = (job.front.title_page && !job.title.value.empty()) ||
                           job.page.name_line || job.print.has_cover();
  if (!title_shown && job.title.value.empty()) {
    for (const Text* text : {&job.subtitle, &job.author}) {
      if (text->value.empty() || (text == &job.author && job.front.copyright)) continue;
      warnings.push_back({text->at, "this belongs on the title page, and there is none",
                          "add a 'title'", Severity::kWarning});
    }
  }
  return warnings;
}

Edition prepare(const Job& job, const Destinations& files, const Crew& crew, MazeCache& cache) {
  Edition edition{.orders = take_orders(job)};
  Studio studio(job);
  const Plan plan = plan_book(studio, edition.orders, crew);
  edition.puzzles = make_puzzles(job, edition.orders, plan.patterns, crew, cache);
  const fs::path key_file =
      files.key.value.empty()
          ? ""
          : fs::absolute(files.key.value)
                .lexically_proximate(fs::absolute(files.book.value).parent_path());
  Layout& layout = edition.layout =
      draw_pages(studio, plan, edition.orders, edition.puzzles, key_file, crew);

  Summary& summary = edition.summary;
  summary = {
      .mazes = edition.orders.empty() ? 0U : static_cast<std::size_t>(edition.orders.back().number),
      .mazes_made = cache.sweep(),
      .pages = layout.book.pages.size(),
      .paper = paper_name(plan.sheet.trim()),
      .seed = job.seed.value,
      .warnings = warnings_for(job)};
  const auto pages = static_cast<int>(summary.pages);
  if (job.print.has_cover()) {
    edition.cover = draw_cover(studio, cover_panels(studio, plan.sheet.trim(), pages), pages,
                               edition.orders, edition.puzzles);
  }
  if (studio.printer != nullptr)
    summary.rules = preflight(studio, layout.book, edition.cover, crew);
  if (job.print.booklet.value) {
    summary.paper = paper_name(job.page.size.value);
    summary.advice = "print on both sides, flip on the short edge, and fold in half";
  }
  return edition;
}

std::vector<fs::path> write_pdfs(const Edition& edition, const Destinations& files,
                                 const Crew& crew, PlateCache& plates, Outputs& outputs) {
  std::vector<fs::path> written;
  for (const auto& [document, file] : {std::pair{&edition.layout.book, &files.book},
                                       {&edition.layout.key, &files.key},
                                       {&edition.cover, &files.cover}}) {
    if (document->pages.empty()) continue;
    outputs.add(written.emplace_back(file->value), render_pdf(*document, crew, plates));
  }
  plates.sweep();
  return written;
}

// One file for each page, in a folder.
class PageFiles {
 public:
  PageFiles(const Job& job, const BuildOptions& options)
      : options_(options),
        folder_(options.output.empty() ? fs::path(job.output.value).replace_extension()
                                       : options.output) {
    std::error_code missing;
    if (folder_ == "-" || (fs::exists(folder_, missing) && !fs::is_directory(folder_, missing))) {
      throw Failure({}, fmt::format("'{}' is not a folder", folder_.string()),
                    "SVG and PNG give one file for each page, so -o names a folder");
    }
  }

  std::vector<fs::path> write(const Job& job, const Edition& edition, const Crew& crew,
                              Outputs& outputs) {
    std::vector<const Page*> pages;
    std::vector<fs::path> paths;
    for (const auto& [document, stem] : {std::pair{&edition.layout.book, "page"},
                                         {&edition.layout.key, "answers"},
                                         {&edition.cover, "cover"}}) {
      std::size_t number = 1;
      for (const Page& page : document->pages) {
        pages.push_back(&page);
        paths.push_back(path_of(stem, number++));
      }
      for (std::error_code missing; fs::exists(path_of(stem, number), missing);)
        stale_.push_back(path_of(stem, number++));
    }
    for (const fs::path& input : job.inputs) {
      if (!same_file(input.parent_path() / ".", folder_ / ".")) continue;
      const fs::path inside = folder_ / input.filename();
      std::erase(stale_, inside);
      if (std::find(paths.begin(), paths.end(), inside) != paths.end())
        check_destinations({{inside}}, job.inputs);
    }
    if (std::error_code error; !fs::create_directories(folder_, error) && error) {
      throw Failure(
          {}, fmt::format("cannot make the folder '{}': {}", folder_.string(), error.message()));
    }
    crew.run("Drawing pages", pages.size(), [&](std::size_t i) {
      outputs.add(paths[i], options_.format == Format::kSvg
                                ? render_svg(*pages[i], {pages.size() > 1 ? 1 : crew.jobs})
                                : render_png(*pages[i], options_.dpi));
    });
    return paths;
  }

  // The last pages of a longer build would pass for this book's answers.
  void remove_stale() const {
    std::error_code ignored;
    for (const fs::path& path : stale_) fs::remove(path, ignored);
  }

 private:
  fs::path path_of(std::string_view stem, std::size_t number) const {
    return folder_ / fmt::format("{}-{:03}.{}", stem, number,
                                 options_.format == Format::kSvg ? "svg" : "png");
  }

  const BuildOptions& options_;
  fs::path folder_;
  std::vector<fs::path> stale_;
};

}  // namespace

struct Press::Kept {
  MazeCache mazes;
  PlateCache plates;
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
  const Crew crew{options.jobs, options.progress};
  const Destinations files = destinations_of(job, options.output);
  std::optional<PageFiles> folder;
  if (options.format == Format::kPdf) {
    check_destinations({files.book, files.key, files.cover, {options.report}}, job.inputs);
    if (const fs::path ending = files.book.value.extension();
        ending == ".png" || ending == ".svg") {
      throw Failure(files.book.at, fmt::format("'{}' would hold a PDF", files.book.value.string()),
                    fmt::format("for pictures of the pages, run with --format {} -o FOLDER",
                                ending.string().substr(1)));
    }
  } else {
    check_destinations({{options.report}}, job.inputs);
    folder.emplace(job, options);
  }
  Edition edition = prepare(job, files, crew, kept_->mazes);
  Summary& summary = edition.summary;
  enforce(summary.rules);
  if (job.print.booklet.value) impose_booklet(edition.layout);
  Outputs outputs;
  summary.files = folder ? folder->write(job, edition, crew, outputs)
                         : write_pdfs(edition, files, crew, kept_->plates, outputs);
  if (!options.report.empty()) {
    outputs.add(options.report, book_report(job, summary.files, edition.orders, edition.puzzles,
                                            edition.layout, crew));
  }
  outputs.commit();
  if (folder) folder->remove_stale();
  return std::move(summary);
}

Summary Press::check(const Job& job, const BuildOptions& options) {
  const Destinations files = destinations_of(job, options.output);
  check_destinations({files.book, files.key, files.cover}, job.inputs);
  return prepare(job, files, {options.jobs, options.progress}, kept_->mazes).summary;
}

Summary Press::preview(const Job& job, const BuildOptions& options) {
  const Crew crew{options.jobs, options.progress};
  const fs::path file = options.output.empty()
                            ? fs::path(job.inputs.front()).replace_extension() += "-preview.png"
                            : options.output;
  check_destinations({{file}}, job.inputs);
  Edition edition = prepare(job, destinations_of(job, {}), crew, kept_->mazes);
  std::vector<const Page*> pages;
  for (const Document* document : {&edition.layout.book, &edition.layout.key, &edition.cover}) {
    for (const Page& page : document->pages) pages.push_back(&page);
  }
  Outputs outputs;
  outputs.add(file, render_contact_sheet(pages, crew));
  outputs.commit();
  edition.summary.files = {file};
  return std::move(edition.summary);
}

}  // namespace puzzlebook
