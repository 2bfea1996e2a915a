#pragma once

// Each key of a job is declared once, in keys.cpp. The reader, its hints, the flags of `maze`, the
// JSON Schema and the reference page all come from that table.

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "core/inputs.hpp"
#include "job/values.hpp"

namespace puzzlebook {

enum class Group { kTop, kPage, kStyle, kFront, kBack, kPrint, kCover, kAnswers, kSection, kMaze };

/// What a key's reader writes to.
struct Draft {
  Job& job;
  const Inputs& inputs;
  std::filesystem::path folder;  // of the file being read
  Faults& faults;
  MazeKeys* maze = nullptr;
  Section* section = nullptr;
  OwnPage* page = nullptr;
};

/// What a key takes, for the docs and the schema.
struct Form {
  enum Shape { kOne, kFlag, kOneOrList, kAnything, kGroup, kListOfGroups };
  Shape shape = kOne;
  std::string_view summary;    // besides the words
  Words (*words)() = nullptr;  // that an editor may offer
  Group group = Group::kTop;   // for kGroup and kListOfGroups
};

struct Key {
  Group group;
  std::string_view name;
  Form form;
  std::string_view fallback;
  std::string_view help;
  /// Null for the keys that decide what is read when: `template` and `sections`.
  std::function<void(const Node&, Draft&)> read;
};

const std::vector<Key>& job_keys();
/// The keys that may stand in a group. A section takes the maze keys too.
std::vector<const Key*> keys_of(Group group);

/// Reads each key of `node` into the draft. Faults go to `draft.faults`.
void read_group(Group group, const Node& node, Draft& draft);
/// The items of a list of groups. One group without its dash counts as a list of one.
std::vector<const Node*> list_of_groups(const Node& node);

}  // namespace puzzlebook
