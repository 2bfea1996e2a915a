#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "cli/arguments.hpp"
#include "cli/builtin_commands.hpp"
#include "cli/console.hpp"
#include "cli/maze_command.hpp"
#include "cli/watch.hpp"
#include "core/words.hpp"
#include "host/disk.hpp"
#include "host/files.hpp"
#include "job/job.hpp"
#include "job/manual.hpp"
#include "kinds/kinds.hpp"

namespace puzzlebook {
namespace {

// A fault of the command line that has no flag's value to point at.
struct Misuse : Failure {
  using Failure::Failure;
};

std::string chosen(const std::string& typed, std::string_view what, const Words& words) {
  for (const std::string& word : words) {
    if (plain_word(word) == plain_word(typed) || word == typed + "s" || word + ".yaml" == typed)
      return word;
  }
  const std::string nearest = nearest_word(typed, words);
  throw Misuse(
      {}, fmt::format("unknown {} {}", what, in_quotes(typed)),
      nearest.empty() ? "write " + one_of(words) : fmt::format("did you mean '{}'?", nearest));
}

Job job_for(const Arguments& arguments, std::vector<std::filesystem::path>* inputs = nullptr) {
  Job job = read_job(arguments.subject, inputs);
  if (arguments.seed) apply_seed_flag(disk(), all_kinds().table(), job, *arguments.seed);
  return job;
}

void run_job(const Arguments& arguments, const Job& job, Press& press) {
  const bool checking = arguments.command == "check";
  Summary summary;
  {
    ProgressBar bar(!arguments.quiet);
    BuildOptions options = arguments.build;
    options.progress = [&bar](std::string_view stage, double share) { bar.show(stage, share); };
    summary = checking                         ? press.check(job, options)
              : arguments.command == "preview" ? press.preview(job, options)
                                               : press.build(job, options);
  }
  for (const Diagnostic& warning : summary.warnings) complain(warning);
  if (checking) {
    if (!arguments.quiet) print(table_of(summary.rules));
    enforce(summary.rules);
  }
  if (arguments.quiet) {
    // Without it the book could never be made again.
    if (job.random_seed) tell(fmt::format("seed {}", summary.seed));
    return;
  }
  const std::string remade =
      arguments.watch ? fmt::format(" ({} made afresh)", summary.mazes_made) : "";
  tell(checking ? fmt::format("{} is fine: {}", arguments.subject, facts_of(summary))
                : fmt::format("Wrote {}: {}{}", files_of(summary), facts_of(summary), remade));
}

[[noreturn]] void watch(const Arguments& arguments) {
  if (arguments.build.output == "-")
    throw Misuse({}, "--watch needs a file to write to, not standard output");
  if (!arguments.quiet) tell(fmt::format("Watching {}. Press Ctrl-C to stop.", arguments.subject));
  Press press;
  Watcher watcher;
  std::vector<std::filesystem::path> inputs{arguments.subject};
  std::optional<std::uint64_t> drawn_seed;
  for (;; watcher.wait()) {
    watcher.follow(inputs);
    try {
      Job job = job_for(arguments, &inputs);
      watcher.follow(inputs);
      // One draw for the whole watch, or each edit would change every maze.
      if (job.random_seed) drawn_seed = job.seed.value = drawn_seed.value_or(job.seed.value);
      run_job(arguments, job, press);
    } catch (const Failure& failure) {
      watcher.follow(inputs);
      complain(failure);
    }
  }
}

void draw_maze(Arguments arguments) {
  SingleOptions options{.output = arguments.build.output,
                        .solution = arguments.solution,
                        .dpi = arguments.build.dpi,
                        .statistics = arguments.statistics};
  if (options.output.empty() && !options.statistics) options.output = "-";
  for (const auto& path : {options.output, options.solution}) {
    if (!path.empty() && !names_a_format(path)) {
      throw Misuse({},
                   fmt::format("the name '{}' does not say which format to write", path.string()),
                   "end it with .pdf, .svg, .png or .txt");
    }
  }
  if (arguments.width) options.width = length_from_flag("width", *arguments.width);
  const bool seeded = std::any_of(arguments.keys.begin(), arguments.keys.end(),
                                  [](const auto& key) { return key.first == "seed"; });
  if (!seeded) arguments.keys.emplace_back("seed", std::to_string(std::random_device{}()));
  Job job = job_from_flags(disk(), all_kinds().table(), "maze", arguments.keys);
  job.seed = job.sections.front().keys.at("maze").seed.in_turn(0);
  write_single_maze(job, options);
  if (!seeded) tell(fmt::format("seed {}", job.seed.value));
}

void run(const Arguments& arguments) {
  const std::string& command = arguments.command;
  if (command == "maze") return draw_maze(arguments);
  if (command == "list") return print(listing(chosen(arguments.subject, "topic", list_topics())));
  if (command == "manual") return print(manual(chosen(arguments.subject, "part", manual_parts())));
  if (command == "schema") return print(job_schema(all_kinds().table()));
  if (command == "init") {
    write_example(arguments.subject.empty()
                      ? "starter"
                      : chosen(arguments.subject, "example", example_names()));
    return tell(
        "Wrote book.yaml. Change it in any text editor if you like, then run: puzzlebook build "
        "book.yaml");
  }
  if (arguments.watch) watch(arguments);
  Press press;
  run_job(arguments, job_for(arguments), press);
}

int status_of(const Failure& failure) {
  const Position& at = failure.diagnostics().front().at;
  const bool misuse =
      dynamic_cast<const Misuse*>(&failure) != nullptr || (at && at.source->name == kCommandLine);
  return misuse ? kCommandLineAtFault : kJobAtFault;
}

}  // namespace
}  // namespace puzzlebook

int main(int count, char** words) {
  using namespace puzzlebook;
  try {
    guard_outputs_against_signals();
    const Arguments arguments = parse_arguments(count, words);
    if (arguments.exit_status) return *arguments.exit_status;
    run(arguments);
    return 0;
  } catch (const Failure& failure) {
    complain(failure);
    return status_of(failure);
  } catch (const std::bad_alloc&) {
    complain(Diagnostic{
        {}, "there is not enough memory for this job", "make fewer or smaller mazes at a time"});
  } catch (const std::exception& error) {
    complain(Diagnostic{{}, error.what()});
  }
  return kJobAtFault;
}
