#pragma once

// Each key of a job is declared once: in keys.cpp, or by the kind of puzzle that it belongs to. The
// reader, its hints, the flags of `maze`, the JSON Schema and the reference page all come from that
// table.

#include <filesystem>
#include <functional>
#include <map>
#include <string_view>
#include <vector>

#include "core/inputs.hpp"
#include "job/values.hpp"

namespace puzzlebook {

enum class Group {
  kTop,
  kPage,
  kStyle,
  kFront,
  kBack,
  kPrint,
  kCover,
  kAnswers,
  kSection,
  kPuzzle
};

class KeyTable;

/// What a key's reader writes to.
struct Draft {
  Job& job;
  const Inputs& inputs;
  const KeyTable& table;
  std::filesystem::path folder;  // of the file being read
  Faults& faults;
  Section* section = nullptr;
  OwnPage* page = nullptr;
  /// The kinds that puzzle keys are read for, and where the faults of each go.
  std::map<std::string, Faults*> kinds;
  PuzzleKeys* keys = nullptr;
};

/// What a key takes, for the docs and the schema.
struct Form {
  enum Shape { kOne, kFlag, kOneOrList, kAnything, kGroup, kListOfGroups };
  Form(Shape its_shape, std::string_view its_summary, std::function<Words()> its_words = nullptr,
       Group its_group = Group::kTop);

  Shape shape;
  std::string_view summary;      // besides the words
  std::function<Words()> words;  // that an editor may offer
  Group group;                   // for kGroup and kListOfGroups

  bool holds_keys() const { return shape == kGroup || shape == kListOfGroups; }
};

struct Key {
  Group group;
  std::string name;
  Form form;
  std::string fallback;
  std::string help;
  /// Null for the keys that decide what is read when, such as `template`, `defaults` and `puzzle`.
  std::function<void(const Node&, Draft&)> read;
  std::string kind;  // that it belongs to; empty if it serves all
};

struct KindKeys {
  std::string name;
  std::string plural;
  std::vector<Key> keys;
};

class KeyTable {
 public:
  /// The first kind is the default.
  explicit KeyTable(const std::vector<KindKeys>& kinds);

  const std::vector<Key>& all() const { return keys_; }
  const Words& kinds() const { return kinds_; }
  /// The keys that may stand in a group. A section takes the puzzle keys too.
  std::vector<const Key*> of(Group group) const;
  /// Those of one name, however it is spelt. Several kinds may each have their own.
  std::vector<const Key*> named(Group group, std::string_view name) const;

 private:
  std::vector<Key> keys_;
  Words kinds_;
  std::map<std::pair<Group, std::string>, std::vector<std::size_t>> index_;
};

/// Reads each key of `node` into the draft. Faults go to `draft.faults`.
void read_group(Group group, const Node& node, Draft& draft);
/// Reads one value into the draft, by the keys of its name. Returns whether any took it.
bool read_value(const std::vector<const Key*>& keys, const Node& value, Draft& draft);
/// The items of a list of groups. One group without its dash counts as a list of one.
std::vector<const Node*> list_of_groups(const Node& node);

}  // namespace puzzlebook
