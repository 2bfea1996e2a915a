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

// A section with a text or a picture has mazes too only if one of its keys is about them.
bool speaks_of_mazes(const Node& section) {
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
      speaks_of_mazes(node)) {
    warnings.push_back(
        {node.at, "this dash begins a new section, so the key does not apply to the mazes above",
         "if it should, replace the dash with a space", Severity::kWarning});
  }
  for (const auto& [key, value] : node.entries) {
    const auto count = static_cast<std::size_t>(section.mazes_each());
    const std::string name = plain_word(key->text);
    if (value->items.size() <= count || is_number_pair(*value) || name == "names" ||
        name == "background")
      continue;
    warnings.push_back({value->items[count]->at,
                        fmt::format("the section has {}, so the list is not used from here on",
                                    counted(count, "maze")),
                        fmt::format("write 'count: {}'", value->items.size()), Severity::kWarning});
  }
}

class Layers {
 public:
  Layers(Job& job, const Inputs& inputs) : job_(job), inputs_(inputs) {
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

  // Sections are read last, so that every layer's `maze` lies under them.
  void read_sections() {
    if (sections_ == nullptr || (sections_->kind == Node::kList && sections_->items.empty())) {
      if (faults.count() == 0) {
        faults.add({sections_ != nullptr ? sections_->at : kept_.front()->at,
                    "the job has no sections", "add one: sections: [{count: 10, size: 15x20}]"});
      }
      return;
    }
    std::size_t mazes = 0;
    std::size_t copied = 0;
    const Node* previous = nullptr;
    for (const Node* node : list_of_groups(*sections_)) {
      Section& section = job_.sections.emplace_back(Section{.at = node->at, .maze = defaults_});
      Draft draft{job_, inputs_, sections_folder_, faults, &section.maze, &section, &section.own};
      read_group(Group::kSection, *node, draft);
      if (!section.count.value && speaks_of_mazes(*node)) section.count.value = 1;
      warn_of_slips(*node, section, previous, job_.warnings);
      previous = node;
      mazes += section.mazes_each() * std::max<std::size_t>(section.names.size(), 1);
      if (mazes > kMostMazes || job_.sections.size() > kMostMazes) {
        return faults.add(
            {section.count.at.otherwise(section.at),
             fmt::format("this takes the book past the limit of {} mazes", kMostMazes),
             "split it into volumes"});
      }
      copied += defaults_weight_;
      if (copied > kMostCopied) {
        return faults.add({section.at,
                           "the lists under 'maze:' are too long for this many sections",
                           "give each section its own values"});
      }
    }
  }

 private:
  static constexpr std::size_t kMostCopied = 2'000'000;

  void lay_template(const Node& name, const fs::path& folder) {
    if (read_scalar(name).find_first_of("./\\") == std::string::npos) {
      const Words names = template_names();
      return lay_builtin(names[read_choice(name, "template", names)]);
    }
    const fs::path file = read_path(name, Draft{job_, inputs_, folder, faults});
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
    Draft draft{job_, inputs_, folder, faults, &defaults_};
    read_group(Group::kTop, root, draft);
    if (const Node* defaults = value_of(root, "maze")) defaults_weight_ += defaults->weight;
    if (const Node* sections = value_of(root, "sections")) {
      sections_ = sections;
      sections_folder_ = folder;
    }
  }

  Job& job_;
  const Inputs& inputs_;
  MazeKeys defaults_;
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
    for (const Key* key : keys_of(group)) {
      if (key->name == name)
        return draft.faults.attempt(node->at, [&] { key->read(*node, draft); });
    }
  }
}

}  // namespace

Job load_job(const Inputs& inputs, const std::string& yaml, const fs::path& file,
             std::vector<fs::path>* named) {
  Job job{.inputs = {file}};
  Layers layers(job, inputs);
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

Job job_from_flags(const Inputs& inputs,
                   const std::vector<std::pair<std::string, std::string>>& flags) {
  Job job;
  Layers layers(job, inputs);
  layers.lay_builtin("book");
  Draft draft{job, inputs, {}, layers.faults, &job.sections.emplace_back().maze};
  for (const auto& [name, value] : flags) {
    read_flag_into(draft, {Group::kMaze, Group::kStyle, Group::kTop}, name, value);
  }
  layers.faults.throw_if_any();
  return job;
}

Located<Length> length_from_flag(const std::string& name, const std::string& value) {
  const NodeRef node = flag_node(name, value);
  return {read_length(*node), node->at};
}

void apply_seed_flag(const Inputs& inputs, Job& job, const std::string& value) {
  Faults faults;
  Draft draft{job, inputs, {}, faults};
  read_flag_into(draft, {Group::kTop}, "seed", value);
  faults.throw_if_any();
}

}  // namespace puzzlebook
