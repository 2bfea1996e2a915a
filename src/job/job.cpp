// Lays a job over its templates.

#include "job/job.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <ctime>

#include "core/words.hpp"

#include "job/catalog.hpp"

#include "job/lookups.hpp"
#include "job/repairs.hpp"
#include "job/source.hpp"

namespace puzzlebook {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t kMostTemplates = 8;

const Node* value_of(const Node& group, std::string_view name) {
  const Node* last = nullptr;
  for (const auto& [key, value] : group.entries) {
    if (key->kind == Node::kScalar && plain_word(read_scalar(*key)) == name) last = value.get();
  }
  return last;
}

// A section with a text or a picture has puzzles too only if one of its keys is about them.
bool speaks_of_puzzles(const Node& section) {
  return std::any_of(section.entries.begin(), section.entries.end(), [](const Node::Entry& entry) {
    const std::string key = plain_word(entry.key->text);
    return key != "title" && key != "text" && key != "picture" && key != "frame" &&
           key != "background";
  });
}

void warn_of_slips(const Node& node, const Section& section, const Node* previous,
                   std::vector<Diagnostic>& warnings) {
  const auto lone_key = [](const Node* of) {
    const bool lone =
        of != nullptr && of->entries.size() == 1 && of->at.source->text[of->at.offset] != '{';
    return lone ? plain_word(of->entries[0].key->text) : "";
  };
  if (lone_key(previous) == "count" && !lone_key(&node).empty() && lone_key(&node) != "count" &&
      speaks_of_puzzles(node)) {
    warnings.push_back(
        {node.at, "this dash begins a new section, so the key does not apply to the puzzles above",
         "if it should, replace the dash with a space", Severity::kWarning});
  }
  for (const auto& [key, value] : node.entries) {
    const auto count = static_cast<std::size_t>(section.puzzles_each());
    const std::string name = plain_word(key->text);
    if (value->items.size() <= count || is_number_pair(*value) || name == "names" ||
        name == "puzzle" || name == "background")
      continue;
    warnings.push_back({value->items[count]->at,
                        fmt::format("the section has {}, so the list is not used from here on",
                                    counted(count, "puzzle")),
                        fmt::format("write 'count: {}'", value->items.size()), Severity::kWarning});
  }
}

class Layers {
 public:
  Layers(Job& job, const Inputs& inputs, const KeyTable& table)
      : job_(job), inputs_(inputs), table_(table) {
    defaults_.puzzle.values = {{table.kinds().front()}};
    for (const std::string& kind : table.kinds()) defaults_.keys[kind] = {};
    const std::time_t now = std::time(nullptr);
    std::tm today{};
    job.date = fmt::format("{:%Y-%m-%d}", *localtime_r(&now, &today));
  }

  Faults faults;

  void lay_builtin(const std::string& name) {
    if (name != "book") lay_builtin("book");
    read_layer(builtin_yaml(name + ".yaml"), {});
  }

  void lay_file(const fs::path& file, std::string_view bytes) {
    const NodeRef root = kept_.emplace_back(read_document(file.string(), bytes));
    if (root->kind == Node::kEmpty) {
      throw Failure(root->at, "this file is empty", "'puzzlebook init' writes a job to start from");
    }
    chain_.push_back(file);
    const Node* under = value_of(*root, "template");
    if (under == nullptr) {
      lay_builtin("book");
    } else {
      faults.attempt(under->at, [&] { lay_template(*under, file.parent_path()); });
    }
    read_layer(*root, file.parent_path());
  }

  // Sections are read last, so that every layer's defaults lie under them.
  void read_sections() {
    if (sections_ == nullptr || (sections_->kind == Node::kList && sections_->items.empty())) {
      if (faults.count() == 0) {
        faults.add({sections_ != nullptr ? sections_->at : kept_.front()->at,
                    "the job has no sections", "add one: sections: [{count: 10, size: 15x20}]"});
      }
      return;
    }
    std::size_t puzzles = 0;
    std::size_t copied = 0;
    const Node* previous = nullptr;
    for (const Node* node : list_of_groups(*sections_)) {
      const Section& section = job_.sections.emplace_back(read_section(*node));
      warn_of_slips(*node, section, previous, job_.warnings);
      previous = node;
      puzzles += section.puzzles_each() * std::max<std::size_t>(section.names.size(), 1);
      if (puzzles > kMostPuzzles || job_.sections.size() > kMostPuzzles) {
        return faults.add(
            {section.count.at.otherwise(section.at),
             fmt::format("this takes the book past the limit of {} puzzles", kMostPuzzles),
             "split it into volumes"});
      }
      copied += defaults_weight_ + defaults_.names.size();
      if (copied > kMostCopied) {
        return faults.add({section.at,
                           "the lists that all sections share are too long for this many",
                           "give each section its own values"});
      }
    }
  }

 private:
  static constexpr std::size_t kMostCopied = 2'000'000;

  Draft draft_of(Section& section, const fs::path& folder) {
    return {job_, inputs_, table_, folder, faults, &section, &section.own};
  }

  // It comes first, since it decides what the other keys mean.
  void read_kinds(const Node& group, Section& section) {
    const Node* const value = value_of(group, "puzzle");
    if (value == nullptr) return;
    Words words = table_.kinds();
    words.emplace_back("mixed");
    Series<std::string> kinds;
    for (const Node* item : list_of_groups(*value)) {
      faults.attempt(item->at, [&] {
        const std::string& word = words[read_choice(*item, "puzzle", words)];
        for (const std::string& kind : word == "mixed" ? table_.kinds() : Words{word})
          kinds.values.push_back({kind, item->at});
      });
    }
    if (value->kind == Node::kList && value->items.empty())
      faults.add({value->at, "this list is empty", "put a value in it, or remove the key"});
    if (kinds) section.puzzle = kinds;
  }

  Section read_section(const Node& node) {
    Section section = defaults_;
    section.at = node.at;
    read_kinds(node, section);
    Draft draft = draft_of(section, sections_folder_);
    for (const Text& kind : section.puzzle.values) {
      draft.kinds[kind.value] = &faults;
      faults.add(std::exchange(faults_of_defaults_[kind.value], {}));
    }
    read_group(Group::kSection, node, draft);
    if (speaks_of_puzzles(node)) {
      section.count.value = section.count.value.value_or(1);
    } else if (section.own.has_content()) {
      section.count = {};
    }
    return section;
  }

  void lay_template(const Node& name, const fs::path& folder) {
    if (read_scalar(name).find_first_of("./\\") == std::string::npos) {
      const Words names = template_names();
      return lay_builtin(names[read_choice(name, "template", names)]);
    }
    const fs::path file = read_path(name, draft_of(defaults_, folder));
    job_.inputs.push_back(file);
    for (const fs::path& above : chain_) {
      if (above.lexically_normal() == file.lexically_normal()) {
        throw Failure(name.at, fmt::format("the template '{}' includes itself", file.string()),
                      "remove this line, or name another template");
      }
    }
    if (chain_.size() > kMostTemplates) {
      throw Failure(name.at, fmt::format("templates lie more than {} deep", kMostTemplates));
    }
    lay_file(file, inputs_.read(file, kMostJobMib));
  }

  void read_layer(const Node& root, const fs::path& folder) {
    Draft draft = draft_of(defaults_, folder);
    read_group(Group::kTop, root, draft);
    if (const Node* defaults = value_of(root, "defaults")) {
      read_kinds(*defaults, defaults_);
      for (const std::string& kind : table_.kinds()) draft.kinds[kind] = &faults_of_defaults_[kind];
      read_group(Group::kSection, *defaults, draft);
      defaults_weight_ += defaults->weight;
    }
    for (const std::string& kind : table_.kinds()) {
      const Node* const own = value_of(root, plain_word(kind));
      if (own == nullptr) continue;
      draft.kinds = {{kind, &faults}};
      read_group(Group::kPuzzle, *own, draft);
      defaults_weight_ += own->weight;
    }
    if (const Node* sections = value_of(root, "sections")) {
      sections_ = sections;
      sections_folder_ = folder;
    }
  }

  Job& job_;
  const Inputs& inputs_;
  const KeyTable& table_;
  Section defaults_;
  // A value in `defaults` that a kind cannot take is a fault only if the book has that kind.
  std::map<std::string, Faults> faults_of_defaults_;
  std::size_t defaults_weight_ = 0;
  std::vector<NodeRef> kept_;
  std::vector<fs::path> chain_;
  const Node* sections_ = nullptr;
  fs::path sections_folder_;
};

// A flag's value as a node, in a source of its own so that errors can show it.
NodeRef flag_node(const std::string& name, const std::string& value) {
  const std::string prefix = "--" + replaced(name, "_", "-") + " ";
  const auto source =
      std::make_shared<Source>(Source{std::string(kCommandLine), prefix + value + "\n"});
  Node node{.kind = Node::kScalar, .at = {source, prefix.size(), value.size()}, .text = value};
  if (value.starts_with("{text:") && value.ends_with('}')) {
    Node key = node;
    Node text = node;
    key.text = "text";
    text.text = value.substr(6, value.size() - 7);
    node.kind = Node::kMap;
    node.entries.push_back({std::make_shared<Node>(key), std::make_shared<Node>(text)});
  }
  return std::make_shared<Node>(node);
}

void read_flag_into(Draft& draft, std::initializer_list<Group> groups, const std::string& name,
                    const std::string& value) {
  const NodeRef node = flag_node(name, value);
  for (const Group group : groups) {
    const std::vector<const Key*> keys = draft.table.named(group, name);
    if (!keys.empty())
      return draft.faults.attempt(node->at, [&] { read_value(keys, *node, draft); });
  }
}

}  // namespace

Job load_job(const Inputs& inputs, const KeyTable& table, const std::string& yaml,
             const fs::path& file, std::vector<fs::path>* named) {
  Job job{.inputs = {file}};
  Layers layers(job, inputs, table);
  layers.faults.attempt({}, [&] {
    if (yaml.size() > kMostJobMib << 20) {
      throw Failure({}, fmt::format("the job is larger than the limit of {} MiB", kMostJobMib));
    }
    layers.lay_file(file, yaml);
    layers.read_sections();
  });
  if (named != nullptr) *named = job.inputs;
  layers.faults.throw_if_any();
  return job;
}

Job job_from_flags(const Inputs& inputs, const KeyTable& table, const std::string& kind,
                   const std::vector<std::pair<std::string, std::string>>& flags) {
  Job job;
  Layers layers(job, inputs, table);
  layers.lay_builtin("book");
  Section& section = job.sections.emplace_back(Section{.puzzle = {{{kind}}}, .keys = {{kind, {}}}});
  Draft draft{job,           inputs,   table,        {},
              layers.faults, &section, &section.own, {{kind, &layers.faults}}};
  for (const auto& [name, value] : flags) {
    read_flag_into(draft, {Group::kPuzzle, Group::kStyle, Group::kTop}, name, value);
  }
  layers.faults.throw_if_any();
  return job;
}

Located<Length> length_from_flag(const std::string& name, const std::string& value) {
  const NodeRef node = flag_node(name, value);
  return {read_length(*node), node->at};
}

void apply_seed_flag(const Inputs& inputs, const KeyTable& table, Job& job,
                     const std::string& value) {
  Faults faults;
  Draft draft{job, inputs, table, {}, faults};
  read_flag_into(draft, {Group::kTop}, "seed", value);
  faults.throw_if_any();
}

}  // namespace puzzlebook
