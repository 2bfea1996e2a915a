// Reads a group of keys, and says what is wrong with a key that does not belong in it.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <map>

#include "core/words.hpp"
#include "job/keys.hpp"
#include "job/source.hpp"

namespace puzzlebook {
namespace {

// Past this many faults the file is something other than a job, and reading on only takes time.
constexpr std::size_t kMostFaults = 500;

std::string where(const KeyTable& table, Group group, const std::string& kind) {
  if (group == Group::kTop) return "at the top level";
  if (group == Group::kSection) return "in a section";
  if (group == Group::kPuzzle)
    return fmt::format("in a section or under '{}:'", kind.empty() ? "defaults" : kind);
  for (const Key& key : table.all()) {
    if (key.form.holds_keys() && key.form.group == group)
      return fmt::format("under '{}:'", key.name);
  }
  return {};
}

Diagnostic missing_space(const Node& node) {
  const std::size_t colon = node.text.find(':');
  return {node.at, "a space is missing after the colon",
          fmt::format("write {}: {}", node.text.substr(0, colon),
                      line_from(node.at.source->text, node.at.offset + colon + 1))};
}

Diagnostic misplaced(Group group, const Node::Entry& entry, const Draft& draft) {
  const KeyTable& table = draft.table;
  const Node& key = *entry.key;
  const std::string typed = read_scalar(key);
  if (key_length(typed) > 0) return missing_space(key);
  if (plain_word(typed) == "paper" && group != Group::kPrint) {
    return {key.at, "unknown key 'paper'", "for the paper's size, write page: {size: letter}"};
  }
  Words homes;
  Words everywhere;
  for (const Key& other : table.all()) {
    everywhere.emplace_back(other.name);
    const std::string home = where(table, other.group, other.kind);
    if (plain_word(other.name) == plain_word(typed)) homes.push_back(home);
  }
  if (!homes.empty()) {
    // The likeliest home is the last in the table: a section.
    std::reverse(homes.begin(), homes.end());
    return {key.at,
            fmt::format("{} does not belong {}", in_quotes(typed),
                        group == Group::kPuzzle ? "under '" + draft.kinds.begin()->first + ":'"
                                                : where(table, group, "")),
            "move it: it goes " + fmt::format("{}", fmt::join(homes, ", or "))};
  }
  Words here;
  for (const Key* other : table.of(group)) here.emplace_back(other->name);
  const std::string message = fmt::format("unknown key {}", in_quotes(typed));
  if (const std::string nearest = nearest_word(typed, here); !nearest.empty()) {
    return {key.at, message, fmt::format("did you mean '{}'?", nearest)};
  }
  const std::string nearest = nearest_word(typed, everywhere);
  // NOLINTNEXTLINE(modernize-loop-convert): Clang 14 cannot compile views::reverse.
  for (auto other = table.all().rbegin(); other != table.all().rend(); ++other) {
    if (other->name == nearest) {
      return {key.at, message,
              fmt::format("did you mean '{}'? It goes {}", nearest,
                          where(table, other->group, other->kind))};
    }
  }
  const std::string_view above = std::string_view(key.at.source->text).substr(0, key.at.offset);
  if (entry.value->kind == Node::kEmpty && (above.ends_with(',') || above.ends_with(", "))) {
    return {key.at, message, "inside { }, a value with a comma needs quotes"};
  }
  return {key.at, message, "the keys here are " + replaced(one_of(here), " or ", " and ")};
}

Diagnostic for_other_kinds(const Node& name, const std::vector<const Key*>& keys,
                           const Draft& draft) {
  Words here;
  Words takers;
  for (const auto& [kind, faults] : draft.kinds) here.push_back(kind);
  for (const Key* key : keys) takers.push_back(key->kind);
  return {name.at, fmt::format("'{}' is not a key of {}", keys.front()->name, one_of(here)),
          fmt::format("it goes with 'puzzle: {}'", one_of(takers))};
}

Diagnostic not_a_group(const KeyTable& table, Group group, const Node& node) {
  if (node.kind == Node::kScalar && key_length(node.text) > 0) return missing_space(node);
  if (group == Group::kAnswers && node.kind == Node::kScalar) {
    return {node.at, "keys belong here, or false",
            "for a key in a file of its own, write answers: {file: true}"};
  }
  const std::string_view example =
      group == Group::kSection ? std::string_view("count") : table.of(group).front()->name;
  if (node.kind == Node::kEmpty) {
    return {node.at, "there are no keys in this group",
            "indent them on the lines below, or remove the line"};
  }
  return {node.at, "keys belong here, each with its value",
          node.kind == Node::kList ? "remove the dashes in front of the keys"
          : group == Group::kTop
              ? "a job begins like this: sections: [{count: 10, size: 15x20}]"
              : fmt::format("name the key, as in {{{}: {}}}", example, in_quotes(node.text))};
}

}  // namespace

bool read_value(const std::vector<const Key*>& keys, const Node& value, Draft& draft) {
  if (keys.front()->group != Group::kPuzzle) {
    if (keys.front()->read) keys.front()->read(value, draft);
    return true;
  }
  bool taken = false;
  for (const auto& [kind, faults] : draft.kinds) {
    for (const Key* key : keys) {
      if (!key->kind.empty() && key->kind != kind) continue;
      Draft own{draft.job, draft.inputs, draft.table, draft.folder, *faults};
      own.keys = &draft.section->keys[kind];
      faults->attempt(value.at, [&] { key->read(value, own); });
      taken = true;
    }
  }
  return taken;
}

void read_group(Group group, const Node& node, Draft& draft) {
  if (node.kind != Node::kMap) return draft.faults.add(not_a_group(draft.table, group, node));
  std::map<const Key*, const Node*> seen;
  for (std::size_t i = 0; i < node.entries.size() && draft.faults.count() < kMostFaults; ++i) {
    const Node::Entry& entry = node.entries[i];
    draft.faults.attempt(entry.key->at, [&] {
      const std::vector<const Key*> keys = draft.table.named(group, read_scalar(*entry.key));
      if (keys.empty()) return draft.faults.add(misplaced(group, entry, draft));
      const Key* const key = keys.front();
      if (i >= node.merged && !seen.emplace(key, entry.key.get()).second) {
        const std::string_view above =
            std::string_view(node.at.source->text).substr(0, seen[key]->at.offset);
        throw Failure(entry.key->at,
                      fmt::format("'{}' is given twice; the first is on line {}", key->name,
                                  std::count(above.begin(), above.end(), '\n') + 1),
                      group == Group::kSection
                          ? "keep one of them, or begin a new section with a dash"
                          : "keep one of them");
      }
      if (!read_value(keys, *entry.value, draft))
        draft.faults.add(for_other_kinds(*entry.key, keys, draft));
    });
  }
}

std::vector<const Node*> list_of_groups(const Node& node) {
  if (node.kind != Node::kList) return {&node};
  std::vector<const Node*> groups;
  groups.reserve(node.items.size());
  for (const NodeRef& item : node.items) groups.push_back(item.get());
  return groups;
}

}  // namespace puzzlebook
