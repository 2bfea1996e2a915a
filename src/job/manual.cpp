#include "job/manual.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "core/words.hpp"

namespace puzzlebook {
namespace {

using Json = nlohmann::ordered_json;

Json group_schema(Group group);

Json any_of(Json options) { return {{"anyOf", std::move(options)}}; }

// The reader takes many spellings of a word, so a list of words only offers; it does not refuse.
Json value_schema(const Form& form) {
  const Json scalar{{"type", {"string", "number", "boolean"}}};
  Json one = form.words != nullptr ? any_of({{{"enum", form.words()}}, scalar}) : scalar;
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
                 ? any_of({group_schema(form.group), {{"type", "boolean"}}})
                 : group_schema(form.group);
    case Form::kListOfGroups:
      break;
  }
  return {{"type", "array"}, {"items", group_schema(form.group)}};
}

Json group_schema(Group group) {
  Json properties = Json::object();
  for (const Key* key : keys_of(group)) {
    Json& property = properties[std::string(key->name)] = value_schema(key->form);
    property["description"] = fmt::format("{}. Takes {}.", key->help, describe_form(*key));
  }
  return {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
}

}  // namespace

std::string describe_form(const Key& key) {
  constexpr std::size_t kMostListed = 12;
  Words options = key.form.words != nullptr ? key.form.words() : Words{};
  if (options.size() > kMostListed) options.clear();
  if (key.name == "size" && key.group == Group::kPage) options = {"a paper's name"};
  if (!key.form.summary.empty()) options.emplace_back(key.form.summary);
  return key.form.summary.empty() ? one_of(options) : fmt::format("{}", fmt::join(options, ", "));
}

const std::vector<std::pair<Group, std::string_view>>& group_headings() {
  static const std::vector<std::pair<Group, std::string_view>> headings{
      {Group::kTop, "Top level"},    {Group::kSection, "A section"}, {Group::kMaze, "Maze keys"},
      {Group::kPage, "page"},        {Group::kStyle, "style"},       {Group::kAnswers, "answers"},
      {Group::kFront, "front"},      {Group::kBack, "back"},         {Group::kPrint, "print"},
      {Group::kCover, "print.cover"}};
  return headings;
}

std::string job_schema() {
  Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
              {"title", "A puzzlebook job"}};
  schema.update(group_schema(Group::kTop));
  return schema.dump(1) + "\n";
}

std::string job_reference() {
  std::string page =
      "# Job reference\n\n"
      "<!-- Made by `puzzlebook manual reference`. Edit src/job/keys.cpp instead. -->\n\n"
      "Every key of a job file. [Writing a job](jobs.md) explains layers, lists, ranges, lengths "
      "and\n"
      "pictures. Maze keys stand in a section or under `maze`, and each also takes a list.\n";
  for (const auto& [group, heading] : group_headings()) {
    page +=
        fmt::format("\n## {}\n\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n", heading);
    for (const Key& key : job_keys()) {
      if (key.group == group)
        page += fmt::format("| `{}` | {} | {} | {} |\n", key.name, describe_form(key), key.fallback,
                            key.help);
    }
  }
  return page;
}

}  // namespace puzzlebook
