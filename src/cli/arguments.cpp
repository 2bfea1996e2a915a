#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "cli/builtin_commands.hpp"
#include "cli/console.hpp"
#include "core/words.hpp"
#include "kinds/kinds.hpp"

namespace puzzlebook {
namespace {

constexpr const char* kWelcome =
    "puzzlebook turns a short text file into a printable book of mazes.\n\n"
    "  puzzlebook init              writes book.yaml, a job to start from\n"
    "  puzzlebook build book.yaml   makes book.pdf\n"
    "  puzzlebook maze              shows one maze right here\n\n"
    "'puzzlebook --help' lists the other commands.\n";

// The keys that `maze` takes as flags.
std::vector<const Key*> flag_keys() {
  std::vector<const Key*> keys;
  for (const Key& key : all_kinds().table().all()) {
    const bool styling = key.group == Group::kStyle && key.name != "stars";
    if (((key.group == Group::kPuzzle || styling) && (key.kind.empty() || key.kind == "maze")) ||
        key.name == "language")
      keys.push_back(&key);
  }
  return keys;
}

std::string flag_for(const Key& key) { return "--" + replaced(std::string(key.name), "_", "-"); }

void declare(CLI::App& app, Arguments& into) {
  app.name("puzzlebook");
  app.description("Printable maze books, with answer keys, from a short YAML file.");
  app.set_version_flag("--version", "puzzlebook " PUZZLEBOOK_VERSION);
  app.require_subcommand(1, 1);
  const auto job_command = [&](const char* name, const char* help) {
    CLI::App* command = app.add_subcommand(name, help);
    command->add_option("JOB", into.subject, "The job file")->required()->type_name("");
    command->add_option("--seed", into.seed, "Replaces the job's seed")->type_name("N");
    command
        ->add_option("--jobs", into.build.jobs, "The most threads to use; every core unless given")
        ->check(CLI::Range(1, 1024).description(""))
        ->type_name("N");
    command->add_flag("-q,--quiet", into.quiet, "Prints only faults and warnings");
    return command;
  };
  const auto add_output = [&](CLI::App* command, const char* help) {
    command
        ->add_option_function<std::string>(
            "-o,--output", [&](const std::string& path) { into.build.output = path; }, help)
        ->type_name("PATH");
  };
  const auto add_dpi = [&](CLI::App* command) {
    command->add_option("--dpi", into.build.dpi, "The resolution of PNGs; 300 unless given")
        ->check(CLI::Range(10, 2400).description(""))
        ->type_name("N");
  };

  CLI::App* init = app.add_subcommand("init", "Writes book.yaml, a job to start from");
  init->add_option("EXAMPLE", into.subject, "One from 'puzzlebook list examples'")->type_name("");

  CLI::App* build = job_command("build", "Makes the book");
  add_output(build, "The PDF, - for standard output, or the folder for SVG and PNG");
  build
      ->add_option_function<std::string>(
          "--format",
          [&](const std::string& name) {
            into.build.format = name == "svg"   ? Format::kSvg
                                : name == "png" ? Format::kPng
                                                : Format::kPdf;
          },
          "pdf, or svg or png with one file for each page")
      ->transform(CLI::IsMember({"pdf", "svg", "png"}, CLI::ignore_case).description(""))
      ->type_name("FORMAT");
  add_dpi(build);
  build
      ->add_option_function<std::string>(
          "--report", [&](const std::string& path) { into.build.report = path; },
          "Writes facts about each maze as JSON; - for standard output")
      ->type_name("FILE");
  build->add_flag("--watch", into.watch,
                  "Builds again whenever the job or one of its files changes");

  job_command("check", "Checks the job and the printer's rules, and writes nothing");
  add_output(job_command("preview", "Puts every page on one PNG"), "The PNG");

  CLI::App* maze = app.add_subcommand("maze", "Draws one maze, in the terminal or to a file");
  add_output(maze, "A .pdf, .svg, .png or .txt file");
  maze->add_option("--solution", into.solution, "A file for its key, cut alike; - for the terminal")
      ->type_name("FILE");
  maze->add_option("--width", into.width, "The width of the sheet, such as 80mm")
      ->type_name("LENGTH");
  add_dpi(maze);
  maze->add_flag("--stats", into.statistics, "Prints facts about the maze as JSON");
  for (const Key* key : flag_keys()) {
    maze->add_option_function<std::string>(
            flag_for(*key),
            [&into, key](const std::string& value) { into.keys.emplace_back(key->name, value); },
            std::string(key->help))
        ->type_name("VALUE");
  }

  app.add_subcommand("list", "Shows the built-in names")
      ->add_option("TOPIC", into.subject, one_of(list_topics()))
      ->required()
      ->type_name("");
  app.add_subcommand("schema", "Prints the JSON Schema of a job file");
  app.add_subcommand("manual", "Prints the job reference, the man page or shell completion")
      ->add_option("PART", into.subject, one_of(manual_parts()))
      ->required()
      ->type_name("");
}

Diagnostic unknown_command(const CLI::App& app, const std::string& word) {
  Words commands;
  for (const CLI::App* command : app.get_subcommands({})) commands.push_back(command->get_name());
  const std::string nearest = nearest_word(word, commands);
  const bool job = word.ends_with(".yaml") || word.ends_with(".yml");
  return {{},
          fmt::format("{} is not a command", in_quotes(word)),
          job ? fmt::format("to make that book, run: puzzlebook build {}", shell_word(word))
          : nearest.empty() ? "the commands are " + replaced(one_of(commands), " or ", " and ")
                            : fmt::format("did you mean 'puzzlebook {}'?", nearest)};
}

Diagnostic explain(const CLI::App& app, const CLI::ParseError& error) {
  if (app.get_subcommands().empty())
    return {{}, error.what(), "'puzzlebook --help' lists the commands"};
  const CLI::App& command = *app.get_subcommands().front();
  Words flags;
  for (const CLI::Option* option : command.get_options()) flags.push_back(option->get_name());
  for (const std::string& word : command.remaining()) {
    const std::string nearest = nearest_word(word, flags);
    if (nearest.starts_with('-'))
      return {{}, "unknown flag " + in_quotes(word), fmt::format("did you mean '{}'?", nearest)};
  }
  return {{},
          error.what(),
          fmt::format("'puzzlebook {} --help' shows what it takes", command.get_name())};
}

}  // namespace

Arguments parse_arguments(int count, const char* const* words) {
  Arguments arguments;
  if (count < 2) {
    print(kWelcome);
    return {.exit_status = 0};
  }
  CLI::App app;
  declare(app, arguments);
  const std::string first = words[1];
  if (first == "help") {
    print(app.help());
    return {.exit_status = 0};
  }
  try {
    app.parse(count, words);
    arguments.command = app.get_subcommands().front()->get_name();
  } catch (const CLI::Success& success) {
    arguments.exit_status = app.exit(success);
  } catch (const CLI::ParseError& error) {
    complain(app.get_subcommands().empty() && !first.starts_with('-') ? unknown_command(app, first)
                                                                      : explain(app, error));
    arguments.exit_status = kCommandLineAtFault;
  }
  return arguments;
}

std::vector<CommandHelp> describe_commands() {
  Arguments unused;
  CLI::App app;
  declare(app, unused);
  std::map<std::string, Words> choices{{"--format", {"pdf", "svg", "png"}},
                                       {"EXAMPLE", example_names()},
                                       {"TOPIC", list_topics()},
                                       {"PART", manual_parts()}};
  for (const Key* key : flag_keys()) {
    if (key->form.words) choices[flag_for(*key)] = key->form.words();
  }
  std::vector<CommandHelp> commands;
  for (const CLI::App* command : std::as_const(app).get_subcommands({})) {
    CommandHelp& help =
        commands.emplace_back(CommandHelp{command->get_name(), command->get_description()});
    for (const CLI::Option* option : command->get_options()) {
      if (option->get_positional()) {
        help.subject = option->get_name();
        help.subjects = choices[help.subject];
        continue;
      }
      CommandHelp::Flag flag{
          {},
          option->get_expected_min() > 0 ? split(option->get_type_name(), ':').front() : "",
          option->get_description(),
          choices[option->get_name()]};
      for (const std::string& name : option->get_snames()) flag.names.push_back("-" + name);
      for (const std::string& name : option->get_lnames()) flag.names.push_back("--" + name);
      help.flags.push_back(std::move(flag));
    }
  }
  return commands;
}

}  // namespace puzzlebook
