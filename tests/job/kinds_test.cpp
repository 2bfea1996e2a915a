// `puzzle` and `defaults`, with a second kind's keys beside the maze's.

#include "host/disk.hpp"
#include "job/job.hpp"
#include "job/key_readers.hpp"
#include "kinds/maze/keys.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {

using KindsOfPuzzle = Workbench;

struct SumKeys {
  static constexpr bool kWholeBook = false;
  Series<int> size;
  Series<int> terms;
};

Job read(const std::string& yaml) {
  const auto small = [](const Node& node) { return read_count(node, 2, 9); };
  const KeyTable table(
      {{"maze", "mazes", maze_keys()},
       {"sum",
        "sums",
        {{Group::kPuzzle, "size", several(""), "", "", each_into(&SumKeys::size, small)},
         {Group::kPuzzle, "terms", several(""), "", "", each_into(&SumKeys::terms, small)}}}});
  return load_job(disk(), table, yaml);
}

std::string complaint(const std::string& yaml) {
  try {
    read(yaml);
  } catch (const Failure& failure) {
    return failure.what();
  }
  return "";
}

TEST_F(KindsOfPuzzle, ASectionLiesOverItsKindAndThatOverTheDefaults) {
  const Job job = read(
      "sum: {age: 8, terms: 3}\ndefaults: {age: 6, size: 7}\n"
      "sections: [{puzzle: [maze, sum]}, {puzzle: sum, age: 9}]");
  const auto& mixed = job.sections[0].keys;

  EXPECT_EQ(mixed.at("maze").age.in_turn(0).value, 6);
  EXPECT_EQ(mixed.at("maze").own.get<MazeKeys>().size.in_turn(0).value.rows, 7);
  EXPECT_EQ(mixed.at("sum").age.in_turn(0).value, 8);
  EXPECT_EQ(mixed.at("sum").own.get<SumKeys>().size.in_turn(0).value, 7);
  EXPECT_EQ(job.sections[1].keys.at("sum").age.in_turn(0).value, 9);
  EXPECT_EQ(job.sections[1].keys.at("sum").own.get<SumKeys>().terms.in_turn(0).value, 3);
}

TEST_F(KindsOfPuzzle, AKeyMustSuitAKindThatItReaches) {
  EXPECT_TRUE(contains(complaint("sections: [terms: 3]"), "it goes with 'puzzle: sum'"));
  EXPECT_TRUE(contains(complaint("sum: {grid: hex}\nsections: [puzzle: sum]"),
                       "'grid' is not a key of sum"));
  EXPECT_TRUE(contains(complaint("sections: [puzzle: sun]"), "did you mean 'sum'?"));
  EXPECT_EQ(complaint("sections: [{puzzle: [maze, sum], terms: 3, grid: hex}]"), "");
  EXPECT_EQ(complaint("defaults: {size: 20x30}\nsections: [count: 1]"), "");
  EXPECT_NE(complaint("defaults: {size: 20x30}\nsections: [puzzle: sum]"), "");
}

TEST_F(KindsOfPuzzle, AKeyGivesTheSameMazeFromAnyLayer) {
  const auto expected = fingerprints(build("sections: [{age: 7, grid: hex}]"));
  EXPECT_EQ(fingerprints(build("defaults: {age: 7}\nmaze: {grid: hex}\nsections: [puzzle: maze]")),
            expected);
}

}  // namespace
}  // namespace puzzlebook::testing
