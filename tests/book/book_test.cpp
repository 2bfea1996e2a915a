#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "book/orders.hpp"
#include "core/words.hpp"
#include "kinds/kinds.hpp"
#include "support/paper.hpp"
#include "support/pencil.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {

using Book = Workbench;

std::size_t distinct(const std::vector<std::string>& values) {
  return std::set(values.begin(), values.end()).size();
}

bool holds_all(const std::vector<Entry>& book, const std::vector<Entry>& mazes) {
  const std::vector<std::string> all = fingerprints(book);
  return std::all_of(mazes.begin(), mazes.end(), [&](const Entry& maze) {
    return std::count(all.begin(), all.end(), maze.fingerprint) == 1;
  });
}

TEST_F(Book, TheSameJobGivesTheSameBytesOnAnyNumberOfThreads) {
  write_picture("photo.jpg", 300, 200, 0x3366AAFF, 0xFFFFFFFF);
  const std::string job =
      "title: T\nsections:\n- {count: 120, size: 30}\n- {count: 9, age: 6, theme: mixed, frame: "
      "stars, finish_picture: photo.jpg}";
  build(job, {.jobs = 1});
  const std::string first = read_text_file("book.pdf");
  for (const int jobs : {1, 2, 8}) {
    build(job, {.jobs = jobs});
    EXPECT_TRUE(read_text_file("book.pdf") == first) << jobs;
  }
}

TEST_F(Book, AMazeDoesNotDependOnItsNeighbours) {
  const std::string a = "- {title: A, count: 3, size: 9}\n";
  const std::string b = "- {count: 3, size: 12, difficulty: hard}\n";
  const std::vector<Entry> before = build("sections:\n" + a + b);
  EXPECT_TRUE(holds_all(build("sections:\n" + replaced(a, "3", "4") + b), before));
  EXPECT_TRUE(holds_all(
      build("sections:\n- {count: 2, size: 7}\n" + b + replaced(a, "A", "Renamed")), before));
  EXPECT_TRUE(holds_all(build("page: {size: a5}\nsections:\n" + a + b), before));
  EXPECT_FALSE(holds_all(build("seed: 2\nsections:\n" + a + b), {before[0]}));
  EXPECT_EQ(fingerprints(build("sections: [count: 2]")),
            fingerprints(build("sections: [{count: 2, title: Now with a title}]")));
}

TEST_F(Book, RedoChangesOneMazeAlone) {
  const std::string job = "sections: [{count: 4, size: 9}]\n";
  std::vector<std::string> seen;
  for (const char* redo : {"", "redo: [3]", "redo: {3: 2}"}) {
    for (const std::string& print : fingerprints(build(job + redo))) seen.push_back(print);
  }
  EXPECT_EQ(distinct(seen), 6);
  EXPECT_EQ(distinct({seen[2], seen[6], seen[10]}), 3);
}

TEST_F(Book, RedoOfATinyMazeGivesAnotherOrAnError) {
  for (int seed = 0; seed < 30; ++seed) {
    std::vector<std::string> tries;
    for (const char* redo : {"", "redo: [1]", "redo: {1: 2}"})
      tries.push_back(
          build(fmt::format("seed: {}\nsections: [size: 2x4]\n{}", seed, redo))[0].fingerprint);
    EXPECT_EQ(distinct(tries), 3) << seed;
  }
  for (const char* size : {"2x2", "1x150"})
    EXPECT_TRUE(contains(faults_of(fmt::format("redo: [1]\nsections: [size: {}]", size)),
                         "be redone as one"));
}

TEST_F(Book, AReportedSeedGivesItsMazeAgain) {
  for (const Entry& maze : build("sections: [{count: 3, size: 8 to 14, algorithm: [prim, "
                                 "division]}, {count: 20, size: 3, per_page: 9}]")) {
    const Outcome alone =
        run(fmt::format("maze --stats --size {}x{} --algorithm {} --seed {}", maze.size.columns,
                        maze.size.rows, maze.algorithm, maze.seed));
    EXPECT_EQ(parse_entry(alone.out).fingerprint, maze.fingerprint);
    EXPECT_EQ(parse_entry(alone.out).solution_length, maze.solution_length);
  }
}

TEST_F(Book, NoMazeComesTwiceUnlessGivenTheSameSeed) {
  EXPECT_EQ(distinct(fingerprints(build("sections: [{count: 28, size: 3x3, per_page: 9}]"))), 28);
  EXPECT_TRUE(
      contains(faults_of("sections: [{count: 29, size: 3x3}]"), "not that many different mazes"));
  EXPECT_EQ(distinct(fingerprints(build("sections: [{size: 9, seed: 5}, {size: 9, seed: 5}]"))), 1);
  const std::vector<Entry> own =
      build("sections: [{count: 2, size: 9, seed: 5}, {count: 2, size: 9, seed: [7, 8]}]");
  EXPECT_EQ(own[0].seed + own[2].seed + own[3].seed, "578");
  EXPECT_EQ(distinct(fingerprints(own)), 4);
}

TEST_F(Book, AvoidKeepsOutAnEarlierVolume) {
  const std::string job = "sections: [{count: 10, size: 3x4, per_page: 6}]\n";
  std::vector<std::string> both = fingerprints(build(job));
  std::filesystem::rename("report.json", "first.json");
  for (const std::string& print : fingerprints(build(job + "avoid: first.json")))
    both.push_back(print);
  EXPECT_EQ(distinct(both), 20);
}

TEST_F(Book, UpwardRampsRiseSteadily) {
  for (const char* ramp :
       {"size: 20, difficulty: easy to hard", "age: 5 to 8", "size: 10x10 to 30x40",
        "size: 10x10 to 30x40, algorithm: [kruskal, backtracker]",
        "size: 12, difficulty: easiest to hardest",
        "size: 15, loops: 20%, difficulty: easy to hard"}) {
    const std::vector<Entry> mazes =
        build(fmt::format("answers: false\nsections: [{{count: 25, {}}}]", ramp));
    for (std::size_t i = 1; i < mazes.size(); ++i)
      EXPECT_GE(mazes[i].effort, 0.9 * mazes[i - 1].effort) << ramp << ", maze " << i + 1;
    EXPECT_GT(mazes.back().effort, 2 * mazes.front().effort) << ramp;
  }
}

TEST_F(Book, EachAgeGetsItsCorridorOnThePaper) {
  const std::vector<std::tuple<std::string, double, int, int>> table{
      {"3", 20, 16, 42},   {"4", 20, 16, 42},         {"5", 13, 36, 80},
      {"6", 13, 36, 80},   {"7", 9, 100, 192},        {"8", 9, 100, 192},
      {"9", 6, 216, 720},  {"10", 6, 216, 720},       {"11", 6, 216, 720},
      {"12", 6, 216, 720}, {"teen", 3.5, 1200, 2610}, {"adult", 3.5, 1200, 2610}};
  for (const char* paper : {"a4", "letter"}) {
    for (const int per_page : {1, 2, 4}) {
      for (const auto& [age, corridor, fewest, most] : table) {
        SCOPED_TRACE(fmt::format("{} {} age {}", paper, per_page, age));
        const Entry maze =
            build(fmt::format("page: {{size: {}}}\nsections: [{{age: {}, per_page: {}}}]", paper,
                              age, per_page))
                .front();
        EXPECT_GE(maze.corridor_mm, corridor);
        EXPECT_TRUE(per_page > 1 || (maze.cells >= fewest && maze.cells <= most)) << maze.cells;
        if (age != "3" && age != "7" && age != "adult") continue;
        // The narrowest white run across the middle of the second row.
        Raster raster = Printout("book.pdf").raster(1, 200);
        const double y = maze.box.y + 1.5 * maze.box.height / maze.size.rows;
        double narrowest = 1e9;
        double run_length = -1e9;
        for (int step = -10; step < maze.box.width * 10; ++step) {
          const bool dark = is_dark(raster.at({maze.box.x + step / 10.0, y}));
          if (dark && run_length > 0) narrowest = std::min(narrowest, run_length);
          run_length = dark ? 0 : run_length + 0.1;
        }
        EXPECT_GE(in_mm(narrowest), corridor - 0.25) << "two pixels of play";
      }
    }
  }
}

TEST_F(Book, OneAndTwoAPageWorkForEveryAgeWithEverythingOnThem) {
  for (const char* age : {"3", "5", "7", "9", "adult"}) {
    for (const int per_page : {1, 2}) {
      EXPECT_EQ(faults_of(fmt::format("template: worksheet\npage: {{size: letter}}\nsections: "
                                      "[{{age: {}, per_page: {}, theme: space}}]",
                                      age, per_page)),
                "");
    }
  }
}

TEST_F(Book, AClassSetIsFairAndEachChildIsNamed) {
  std::vector<std::string> names{"Zoë", "Ёжик", "Null", "Sam", "Sam"};
  while (names.size() < 30) names.push_back(fmt::format("Child{}", names.size()));
  for (const char* keys : {"age: 4", "age: 8, theme: mixed", "size: 14"}) {
    const std::vector<Entry> mazes = build(fmt::format(
        "template: worksheet\nsections: [{{{}, names: [{}]}}]", keys, fmt::join(names, ", ")));
    ASSERT_EQ(distinct(fingerprints(mazes)), 30);
    std::vector<double> efforts;
    efforts.reserve(mazes.size());
    for (const Entry& maze : mazes) efforts.push_back(maze.effort);
    const Printout sheets("book.pdf");
    const Printout key("book-answers.pdf");
    EXPECT_EQ(sheets.pages(), 30);
    EXPECT_LE(key.pages(), 3);
    for (std::size_t i = 0; i < names.size(); ++i) {
      EXPECT_NEAR(mazes[i].effort / median(efforts), 1, 0.15) << keys;
      EXPECT_TRUE(contains(sheets.text(mazes[i].page), names[i] + " "));
      EXPECT_TRUE(contains(key.text(mazes[i].answer_page), names[i] + " "));
    }
  }
}

TEST_F(Book, AddingAChildChangesNoOtherSheet) {
  const std::string job =
      "template: worksheet\nsections: [{age: 6, count: 2, theme: mixed, caption: 'Go, {name}!', "
      "names: [@]}]";
  build(replaced(job, "@", "Ada, Cy"));
  const Raster before = Printout("book.pdf").raster(4, 40);
  build(replaced(job, "@", "Ada, Bo, Cy"));
  EXPECT_TRUE(Printout("book.pdf").raster(6, 40).pixels == before.pixels);
  EXPECT_TRUE(contains(Printout("book.pdf").text(6), "Go, Cy!"));
}

TEST_F(Book, SameMazeGivesNamedCopiesAndOneKey) {
  const std::vector<Entry> mazes =
      build("template: worksheet\nsections: [{names: [Ada, Bo, Cy], same_maze: true}]");
  EXPECT_EQ(distinct(fingerprints(mazes)), 1);
  EXPECT_TRUE(contains(Printout("book.pdf").text(3), "Cy"));
  EXPECT_EQ(count_of(Printout("book-answers.pdf").text(1), "Maze"), 1);
}

TEST_F(Book, ThemesRepeatOnlyOnceAllAreUsed) {
  for (const auto& [theme, count] : {std::pair{"dinosaurs", 5}, {"mixed", 40}}) {
    std::vector<std::string> captions;
    for (const Order& order :
         take_orders(parse_job(fmt::format("maze: {{theme: {}}}\nsections: [count: 2, count: {}]",
                                           theme, count - 2)),
                     all_kinds())) {
      captions.push_back(order.caption.value);
    }
    EXPECT_EQ(distinct(captions), count);
  }
}

TEST_F(Book, ANameFillsItsFieldOnEveryPage) {
  build("title: For {name}\nsections: [{names: [Maximiliane], shape: {text: '{name}'}}]");
  EXPECT_TRUE(contains(Printout("book.pdf").text(1), "For Maximiliane"));
}

TEST_F(Book, ALoneNameGivesWhatTypingItWould) {
  const std::string job =
      "template: lulu\nseed: 1\ntitle: Mazes for @\nauthor: From @\nfront: {contents: true}\n"
      "print: {cover: {blurb: 'Go @'}}\nback: [{title: 'Bye @', picture: {text: '@'}}]\n"
      "sections: [{title: 'Hi @', count: 80, size: 5, names: [Mia]}]";
  const auto files_with = [&](const std::string& name) {
    build(replaced(job, "@", name));
    return read_text_file("book.pdf") + read_text_file("book-cover.pdf");
  };
  EXPECT_TRUE(files_with("{name}") == files_with("Mia"));
  EXPECT_EQ(count_of(Printout("book-cover.pdf").text(1), "Mazes for Mia"), 3);
}

TEST_F(Book, TheFieldItselfIsNeverPrinted) {
  build("template: worksheet\ntitle: For {name}\nsections: [{title: 'Hi {name}', names: [A, B]}]");
  for (const char* file : {"book.pdf", "book-answers.pdf"})
    EXPECT_FALSE(contains(pdf_source(file) + Printout(file).text(1), "{name}"));
  EXPECT_TRUE(
      contains(faults_of("title: For {name}\nsections: [count: 1]"), "needs a list of names"));
}

// Each edit changes one thing about a drawing that the press has kept.
TEST_F(Book, ARebuildGivesTheSameBytesAsAFreshBuild) {
  write_picture("logo.png", 40, 40, 0xFF, 0);
  const std::string job =
      "sections: [{count: 3, size: 8, start_picture: logo.png, finish_picture: cat}]\n";
  Press press;
  const auto expect_same = [&](const std::string& yaml) {
    press.build(parse_job(yaml), {.output = "again.pdf"});
    Press().build(parse_job(yaml), {.output = "fresh.pdf"});
    EXPECT_TRUE(read_text_file("again.pdf") == read_text_file("fresh.pdf")) << yaml;
  };
  for (const char* edit :
       {"title: A", "redo: [2]", "style: {wall_color: blue}", "style: {wall_width: 1mm}",
        "style: {solution_color: green}", "style: {walls: rounded}", "maze: {finish: center}",
        "answers: {style: wave}"}) {
    expect_same(job);
    expect_same(job + edit);
  }
  expect_same(job);
  write_picture("logo.png", 40, 40, 0xFF0000FF, 0);
  expect_same(job);
}

TEST_F(Book, ANameOnASharedPageIsRefused) {
  for (const char* keys : {"text: 'Dear {name}'", "title: 'Hi {name}', per_page: 2"}) {
    EXPECT_TRUE(
        contains(faults_of(std::string("template: worksheet\nsections: [{names: [Ann, Bob], ") +
                           keys + "}]"),
                 "{name} has no name to take"))
        << keys;
  }
  EXPECT_EQ(faults_of("template: worksheet\ntitle: For {name}\nsections: [names: [Ann, Bob]]"), "");
}

TEST_F(Book, AHiddenPictureOfAChosenSizeWorksForEverySeed) {
  for (const char* keys :
       {"reveal: heart, age: 6", "reveal: star, age: 9", "reveal: {text: S}, per_page: 2"})
    EXPECT_EQ(faults_of(std::string("sections: [{count: 10, ") + keys + "}]"), "") << keys;
}

}  // namespace
}  // namespace puzzlebook::testing
