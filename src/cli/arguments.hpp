#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "puzzlebook/press/press.hpp"

namespace puzzlebook {

/// The command line, parsed.
struct Arguments {
  std::string command;
  std::string subject;  // the job, example or topic
  BuildOptions build;
  std::optional<std::string> seed;
  bool watch = false;
  bool quiet = false;

  // For `maze`.
  std::vector<std::pair<std::string, std::string>> keys;
  std::string solution;
  std::optional<std::string> width;
  bool statistics = false;

  /// Set if there is nothing more to do: help was shown, or the command line is at fault.
  std::optional<int> exit_status;
};

inline constexpr int kJobAtFault = 1;
inline constexpr int kCommandLineAtFault = 2;

Arguments parse_arguments(int count, const char* const* words);

/// The commands and their flags as plain data, for the man page and for completion.
struct CommandHelp {
  struct Flag {
    std::vector<std::string> names;  // with their dashes
    std::string value;               // empty for a switch
    std::string help;
    std::vector<std::string> choices;
  };
  std::string name;
  std::string help;
  std::string subject;
  std::vector<std::string> subjects;
  std::vector<Flag> flags;
};
std::vector<CommandHelp> describe_commands();

}  // namespace puzzlebook
