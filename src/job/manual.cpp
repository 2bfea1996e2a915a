#include "job/manual.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "core/words.hpp"

namespace puzzlebook {
namespace {

using Json = nlohmann::ordered_json;

Json group_schema(const KeyTable& table, Group group);

Json any_of(Json options) { return {{"anyOf", std::move(options)}}; }

// The reader takes many spellings of a word, so a list of words only offers; it does not refuse.
Json value_schema(const KeyTable& table, const Form& form) {
  const Json scalar{{"type", {"string", "number", "boolean"}}};
  Json one = form.words ? any_of({{{"enum", form.words()}}, scalar}) : scalar;
  switch (form.shape) {
    case Form::kOne:
      return one;
    case Form::kFlag:
      return any_of({{{"type", "boolean"}}, scalar});
    case Form::kOneOrList:
    case Form::kAnything: {
      // `[15, 20]` is a list, and to YAML a bare `{name}` is a group.
      const Json item = any_of({one, {{"type", {"array", "object"}}}});
      return any_of({one, {{"type", "object"}}, {{"type", "array"}, {"items", item}}});
    }
    case Form::kGroup:
      return form.summary.ends_with("false")
                 ? any_of({group_schema(table, form.group), {{"type", "boolean"}}})
                 : group_schema(table, form.group);
    case Form::kListOfGroups:
      break;
  }
  return {{"type", "array"}, {"items", group_schema(table, form.group)}};
}

Json group_schema(const KeyTable& table, Group group) {
  Json properties = Json::object();
  for (const Key* key : table.of(group)) {
    Json& property = properties[std::string(key->name)] = value_schema(table, key->form);
    property["description"] = fmt::format("{}. Takes {}.", key->help, describe_form(*key));
  }
  return {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
}

}  // namespace

std::string describe_form(const Key& key) {
  constexpr std::size_t kMostListed = 12;
  Words options = key.form.words ? key.form.words() : Words{};
  if (options.size() > kMostListed) options.clear();
  if (key.name == "size" && key.group == Group::kPage) options = {"a paper's name"};
  if (!key.form.summary.empty()) options.emplace_back(key.form.summary);
  return key.form.summary.empty() ? one_of(options) : fmt::format("{}", fmt::join(options, ", "));
}

std::vector<Chapter> chapters_of(const KeyTable& table) {
  std::vector<Chapter> chapters;
  const auto add = [&](std::string heading, Group group, const std::string& kind = "") {
    Chapter& chapter = chapters.emplace_back(Chapter{std::move(heading)});
    for (const Key& key : table.all()) {
      if (key.group == group && (group != Group::kPuzzle || key.kind == kind))
        chapter.keys.push_back(&key);
    }
  };
  add("Top level", Group::kTop);
  add("A section", Group::kSection);
  add("Any puzzle", Group::kPuzzle);
  for (const std::string& kind : table.kinds()) add("puzzle: " + kind, Group::kPuzzle, kind);
  for (const auto& [heading, group] : {std::pair{"page", Group::kPage},
                                       {"style", Group::kStyle},
                                       {"answers", Group::kAnswers},
                                       {"front", Group::kFront},
                                       {"back", Group::kBack},
                                       {"print", Group::kPrint},
                                       {"print.cover", Group::kCover}})
    add(heading, group);
  return chapters;
}

std::string job_schema(const KeyTable& table) {
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
              {"title", "A puzzlebook job"}};
  schema.update(group_schema(table, Group::kTop));
  return schema.dump(1) + "\n";
}

std::string job_reference(const KeyTable& table) {
  std::string page =
      "# Job reference\n\n"
      "<!-- Made by `puzzlebook manual reference`. Edit the keys.cpp files under src/ instead. "
      "-->\n\n"
      "Every key of a job file. [Writing a job](jobs.md) explains layers, lists, ranges, lengths "
      "and\n"
      "pictures. A puzzle's keys stand in a section, under `defaults` or under its kind's name, "
      "and\n"
      "each also takes a list.\n";
  for (const auto& [heading, keys] : chapters_of(table)) {
    page +=
        fmt::format("\n## {}\n\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n", heading);
    for (const Key* key : keys)
      page += fmt::format("| `{}` | {} | {} | {} |\n", key->name, describe_form(*key),
                          key->fallback, key->help);
  }
  return page;
}

}  // namespace puzzlebook
