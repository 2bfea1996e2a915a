#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/builtin.hpp"
#include "core/words.hpp"
#include "job/yaml.hpp"
#include "kinds/kinds.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {
namespace fs = std::filesystem;

using Docs = Workbench;

std::vector<std::string> yaml_blocks() {
  std::vector<fs::path> pages{PUZZLEBOOK_SOURCE "/README.md"};
  for (const auto& entry : fs::directory_iterator(PUZZLEBOOK_SOURCE "/docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  std::vector<std::string> blocks;
  for (const fs::path& page : pages) {
    const std::string text = read_text_file(page);
    for (std::size_t at = text.find("```yaml\n"); at != std::string::npos;
         at = text.find("```yaml\n", at)) {
      at += 8;
      blocks.push_back(text.substr(at, text.find("```", at) - at));
    }
  }
  return blocks;
}

// With the types that an editor's YAML reader would give the scalars.
nlohmann::json as_json(const Node& node) {
  nlohmann::json value;
  for (const NodeRef& item : node.items) value.push_back(as_json(*item));
  for (const auto& [key, item] : node.entries) value[key->text] = as_json(*item);
  if (node.kind != Node::kScalar) return value;
  return node.plain && nlohmann::json::accept(node.text) ? nlohmann::json::parse(node.text)
                                                         : nlohmann::json(node.text);
}

bool schema_accepts(const std::vector<std::string>& jobs) {
  std::string command = "jsonschema schema.json 2>/dev/null";
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    write_text(fmt::format("{}.json", i),
               as_json(*parse_yaml(std::make_shared<Source>(Source{"", jobs[i]}))).dump());
    command += fmt::format(" -i {}.json", i);
  }
  return std::system(command.c_str()) == 0;
}

TEST_F(Docs, EveryYamlBlockBuilds) {
  EXPECT_GE(yaml_blocks().size(), 8);
  for (const std::string& block : yaml_blocks()) EXPECT_FALSE(build(block).empty()) << block;
}

TEST_F(Docs, TheReferenceIsCurrent) {
  EXPECT_EQ(read_text_file(PUZZLEBOOK_SOURCE "/docs/reference.md"), run("manual reference").out)
      << "run scripts/gallery";
}

TEST_F(Docs, TheSchemaAcceptsEveryExampleAndRefusesAWrongKey) {
  write_text("schema.json", run("schema").out);
  std::vector<std::string> jobs = yaml_blocks();
  for (const BuiltinFile& file : builtin_files()) {
    if (fs::path(file.path).extension() == ".yaml" &&
        std::count(file.path.begin(), file.path.end(), '/') == 1)
      jobs.emplace_back(file.bytes);
  }
  EXPECT_TRUE(schema_accepts(jobs));
  EXPECT_FALSE(schema_accepts({"sections: [algoritm: prim]\n"}));
}

TEST_F(Docs, WritingADefaultOfTheReferenceChangesNothing) {
  const std::map<Group, std::string> places{
      {Group::kTop, "@\nsections: [count: 2]"},
      {Group::kPage, "page: {@}\nsections: [count: 2]"},
      {Group::kStyle, "style: {@}\nsections: [age: 7]"},
      {Group::kFront, "title: T\nfront: {@}\nsections: [count: 2]"},
      {Group::kPrint, "print: {@}\nsections: [count: 2]"},
      {Group::kAnswers, "answers: {@}\nsections: [count: 2]"},
      {Group::kSection, "sections: [{@}]"},
      {Group::kPuzzle, "sections: [{@}]"}};
  const auto pdf_of = [](const std::string& job) {
    build(job);
    return read_text_file("book.pdf");
  };
  int tried = 0;
  for (const Key& key : all_kinds().table().all()) {
    // Some defaults are told in words.
    if (key.fallback.empty() || contains(key.fallback, " ") || key.form.holds_keys() ||
        !places.contains(key.group))
      continue;
    const std::string& job = places.at(key.group);
    EXPECT_TRUE(pdf_of(replaced(job, "@", key.name + ": " + key.fallback)) ==
                pdf_of(replaced(job, "@", "")))
        << key.name;
    ++tried;
  }
  EXPECT_GT(tried, 25);
}

}  // namespace
}  // namespace puzzlebook::testing
