// The man page and shell completion, from the tables of commands and keys.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/arguments.hpp"
#include "cli/builtin_commands.hpp"
#include "core/words.hpp"
#include "job/manual.hpp"
#include "kinds/kinds.hpp"

namespace puzzlebook {
namespace {

std::string roff(std::string_view text) {
  return replaced(replaced(std::string(text), "\\", "\\e"), "-", "\\-");
}

std::string man_page() {
  std::string page = fmt::format(
      ".TH PUZZLEBOOK 1 \"\" \"puzzlebook {}\" \"User Commands\"\n"
      ".SH NAME\npuzzlebook \\- printable maze books, with answer keys, from a short YAML file\n"
      ".SH SYNOPSIS\n.B puzzlebook\n.I command\n[\\fIoptions\\fR]\n"
      ".SH DESCRIPTION\nRun\n.B puzzlebook init\nto write a job, and\n.B puzzlebook build "
      "book.yaml\nto make its book.\n"
      ".SH COMMANDS\n",
      PUZZLEBOOK_VERSION);
  for (const CommandHelp& command : describe_commands()) {
    page += fmt::format(".SS {} {}\n{}.\n", command.name, command.subject, roff(command.help));
    if (!command.subjects.empty())
      page += fmt::format("{} is {}.\n", command.subject, roff(one_of(command.subjects)));
    for (const CommandHelp::Flag& flag : command.flags) {
      page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n",
                          roff(fmt::format("{}", fmt::join(flag.names, ", "))), flag.value,
                          roff(flag.help));
    }
  }
  page += ".SH JOB KEYS\n";
  for (const auto& [heading, keys] : chapters_of(all_kinds().table())) {
    page += fmt::format(".SS {}\n", heading);
    for (const Key* each : keys) {
      const Key& key = *each;
      page += fmt::format(".TP\n.B {}\n{}.\nTakes {}.\n", key.name, roff(key.help),
                          roff(describe_form(key)));
      if (!key.fallback.empty()) page += fmt::format("Default: {}.\n", roff(key.fallback));
    }
  }
  return page +
         ".SH EXIT STATUS\n0 when done, 1 when the job or a file is at fault, 2 when the command "
         "line is.\n"
         ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nSwitches off colour in messages.\n"
         ".TP\n.BR LC_ALL \", \" LC_PAPER \", \" LANG\nChoose the paper size that\n.B "
         "init\nwrites.\n";
}

std::string bash_completion() {
  std::string names;
  std::string cases;
  for (const CommandHelp& command : describe_commands()) {
    names += command.name + " ";
    std::string flags;
    for (const CommandHelp::Flag& flag : command.flags) {
      flags += fmt::format("{} ", fmt::join(flag.names, " "));
      if (flag.value.empty()) continue;
      for (const std::string& name : flag.names) {
        cases += fmt::format("    {}:{}:*) words='{}' ;;\n", command.name, name,
                             fmt::join(flag.choices, " "));
      }
    }
    cases += fmt::format("    {0}:*:-*) words='{1}' ;;\n    {0}:*) words='{2}' ;;\n", command.name,
                         flags, fmt::join(command.subjects, " "));
  }
  return fmt::format(
      "_puzzlebook() {{\n"
      "  local word=${{COMP_WORDS[COMP_CWORD]}} words=\n"
      "  case ${{COMP_WORDS[1]}}:${{COMP_WORDS[COMP_CWORD - 1]}}:$word in\n{}  esac\n"
      "  if [ \"$COMP_CWORD\" -eq 1 ]; then words='{}--help --version'; fi\n"
      "  COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
      "}}\ncomplete -o default -F _puzzlebook puzzlebook\n",
      cases, names);
}

}  // namespace

std::vector<std::string> manual_parts() { return {"reference", "man", "bash"}; }

std::string manual(const std::string& part) {
  return part == "reference" ? job_reference(all_kinds().table())
         : part == "man"     ? man_page()
                             : bash_completion();
}

}  // namespace puzzlebook
