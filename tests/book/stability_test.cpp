// What may be edited in a job, or in the program, while its puzzles stay.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "build/edition.hpp"
#include "core/random.hpp"
#include "core/words.hpp"
#include "host/disk.hpp"
#include "kinds/kinds.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {

using Stability = Workbench;
using Texts = std::vector<std::string>;

// Of the first section, and in it of Mia's sheets if it has names.
std::vector<std::uint64_t> answers_of(const std::string& yaml, Kept& kept) {
  SCOPED_TRACE(yaml);
  const Edition edition = compose(parse_job(yaml), disk(), all_kinds(), {}, kept);
  std::vector<std::uint64_t> answers;
  for (std::size_t i = 0; i < edition.orders.size(); ++i) {
    const Order& order = edition.orders[i];
    if (order.section == 0 && (order.name.value.empty() || order.name.value == "Mia"))
      answers.push_back(edition.puzzles[i]->answer);
  }
  return answers;
}

struct Edit {
  std::string top;
  std::string page;
  std::string section;
  std::string children;
  std::string more;
};

TEST_F(Stability, NoPuzzleChangesWithThePagesAroundIt) {
  const std::vector<Edit> edits{
      {.more = "- {count: 170, size: 5x6, algorithm: prim}"},
      {.page = "gutter: 12mm"},
      {.page = "name_line: true, numbers: false"},
      {.top = "language: de\nstyle: {markers: words}"},
      {.top = "style: {font: DejaVu Serif}"},
      {.section = ", caption: Help the very small mouse to find its long way home to the cheese"},
      {.section = ", caption: none"},
      {.section = ", title: The First Chapter"},
      {.top = "title: Another\nauthor: Anyone"},
      {.top = "style: {walls: tube, wall_color: navy}"},
      {.top = "style: {walls: rounded, markers: none, stars: false}"},
      {.top = "answers: {per_page: 2, style: wave}"},
      {.children = ", Leo, Maximiliane"}};
  const Texts puzzles{"count: 2",
                      "count: 2, age: 5 to 9, theme: mixed",
                      "age: 7, grid: hex",
                      "age: 8, spell: CAT",
                      "per_page: 2, count: 2, difficulty: easy",
                      "age: 9, shape: heart",
                      "age: 10, weave: 0.3",
                      "grid: polar, frame: stars",
                      "per_page: 4, count: 4, age: 9, theme: ocean"};
  Random random(13);
  std::size_t turn = 0;
  for (const char* const base : {"book", "kdp", "lulu"}) {
    for (int round = 0; round < 3; ++round, ++turn) {
      const std::string& keys = puzzles[turn];
      const std::string paper =
          random.pick(turn < 3 ? Texts{"a4", "letter"} : Texts{"8.5x11in", "7x10in"});
      const int seed = random.below(1'000'000);
      const bool named = round == 1 || random.below(3) == 0;
      const auto job = [&](const Edit& edit) {
        return fmt::format(
            "template: {}\nseed: {}\n{}\npage: {{size: {}, {}}}\nsections:\n- {{{}{}{}}}\n{}\n{}\n",
            base, seed, edit.top, paper, edit.page, keys, edit.section,
            named ? ", names: [Mia" + edit.children + "]" : "", edit.more,
            "- {count: 24, size: 4x6, algorithm: prim}");
      };
      Kept kept;
      const std::vector<std::uint64_t> before = answers_of(job({}), kept);
      ASSERT_FALSE(before.empty());
      for (const Edit& edit : edits) EXPECT_EQ(answers_of(job(edit), kept), before) << job(edit);
    }
  }
}

// The changelog's upgrade step, on a report of mazes whose sizes that version chose.
TEST_F(Stability, TheFieldsOfAnOldReportBringItsMazesBack) {
  const auto report =
      nlohmann::json::parse(read_text_file(PUZZLEBOOK_SOURCE "/tests/book/report-0.1.0.json"));
  std::string job = "sections:\n";
  Texts old;
  for (const nlohmann::json& maze : report.at("mazes")) {
    Texts keys;
    for (const char* field :
         {"grid", "size", "algorithm", "seed", "difficulty", "loops", "start", "finish"}) {
      if (maze.contains(field)) keys.push_back(fmt::format("{}: {}", field, maze[field].dump()));
    }
    if (maze.contains("name"))
      keys.push_back(fmt::format("names: [{}], same_puzzle: true", maze["name"].dump()));
    // The report does not tell of bridges, so that key stays as the job had it.
    if (maze["number"] == 12) keys.emplace_back("weave: 0.4");
    job += fmt::format("- {{{}}}\n", fmt::join(keys, ", "));
    old.push_back(maze["fingerprint"]);
  }
  ASSERT_EQ(old.size(), 17);
  EXPECT_EQ(fingerprints(build(job)), old);
}

}  // namespace
}  // namespace puzzlebook::testing
