// Files as people type and save them.

#include <fmt/format.h>

#include "core/builtin.hpp"
#include "core/words.hpp"
#include "job/catalog.hpp"
#include "job/yaml.hpp"
#include "kinds/maze/keys.hpp"
#include "support/paper.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {

class Forms : public Workbench {
 protected:
  static std::string pdf_of(const std::string& yaml) {
    build(yaml);
    return read_text_file("book.pdf");
  }
  // Each spelling, put in for the @, must give the very same file as the first.
  static void expect_alike(const std::string& job, const std::vector<std::string>& spellings) {
    const std::string plain = pdf_of(replaced(job, "@", spellings.front()));
    for (const std::string& spelling : spellings)
      EXPECT_TRUE(pdf_of(replaced(job, "@", spelling)) == plain) << spelling;
  }
  static std::string title_of(const std::string& typed) {
    return parse_job("title: " + typed + "\nsections: [count: 1]").title.value;
  }
};

TEST_F(Forms, Sizes) {
  expect_alike("sections:\n- size: @", {"15x20", "15X20", "15 x 20", "15×20", "15*20", "[15, 20]",
                                        "15х20", "15 by 20", "“15x20”", "15\u00a0x\u00a020"});
  expect_alike("sections:\n- {count: 3, size: @}", {"5x5 to 9x9", "5 TO 9", "5x5–9x9"});
  expect_alike("sections:\n- count: 2\n  age: @", {"5 to 8", "5-8", "5 - 8"});
}

TEST_F(Forms, Words) {
  expect_alike("page:\n  size: @\nsections: [size: 5]",
               {"letter", "Letter", "US Letter", "8.5x11in", "8.5 x 11 in", "8,5\" x 11\""});
  expect_alike("page:\n  size: @\nsections: [size: 5]",
               {"a4", "A4", "DIN A4", "А4", "210x297mm", "21 x 29.7 cm"});
  expect_alike("sections: [algorithm: @]",
               {"hunt-and-kill", "hunt_and_kill", "Hunt and Kill", "Hunt–and–kill"});
  expect_alike("sections: [finish: @]", {"center", "centre", "Centre"});
  expect_alike("sections:\n- start: @", {"3,4", "3, 4", "[3, 4]", "'3,4'"});
  expect_alike("@", {"title: A\nsections: [per_page: 2]", "Title: A\nSections: [per-page: 2]",
                     "TITLE : A\nsections:\n  Per Page: 2"});
}

TEST_F(Forms, LengthsNumbersAndColours) {
  expect_alike("page:\n  margin: @\nsections: [size: 5]", {"20mm", "20 mm", "2,0 cm", "2.0CM"});
  expect_alike("page:\n  margin: @\nsections: [size: 5]",
               {"36pt", "0.5in", "0.5\"", "0.5”", ".5 inches"});
  expect_alike("sections:\n- size: 6\n  count: @", {"10", "\"10\"", "010", "10 # ten", "10 #ten"});
  expect_alike("sections:\n- loops: @", {"0.3", "30%", "30 %", "0,3"});
  expect_alike("style:\n  @\nsections: [size: 5]",
               {"wall_color: '#336699'", "wall_color: #336699", "wall_colour: 336699",
                "wall_color: #369 # blue"});
  EXPECT_EQ(parse_job("style:\n  wall_color: #336699\nsections: [size: 5]")
                .style.own.get<MazeStyle>()
                .wall_color.value,
            (Color{0.2, 0.4, 0.6}));
}

TEST_F(Forms, TextStaysAsTyped) {
  for (const char* text : {"2027", "No", "Null", "null", "~", "010", "1e3", "true", "A & B <3",
                           "50%", "{x}", "C#", "Mia’s “big” book"}) {
    EXPECT_EQ(title_of(text), text);
  }
  EXPECT_EQ(title_of("“My Book”"), "My Book");
  EXPECT_EQ(title_of("My Book  # a note to myself"), "My Book");
  EXPECT_EQ(title_of("Jose\u0301"), "José");
}

TEST_F(Forms, SavedOrPastedInAnyWay) {
  const std::string job = "title: Zoë\nsections:\n  - count: 2\n    size: 6x7\n";
  std::string wide = "\xFF\xFE";
  for (const char32_t letter : code_points(job)) wide += {static_cast<char>(letter), '\0'};
  expect_alike(
      "@", {job, "\xEF\xBB\xBF" + job, replaced(job, "\n", "\r\n"), replaced(job, "\n", "\r"), wide,
            "```yaml\n" + job + "```\n", replaced(job, " ", "\u00a0"), replaced(job, "- ", "– "),
            "---\n" + job + "---\n", job.substr(0, job.size() - 1),
            replaced(job, "\n", " \t\n\t\n"), replaced(job, "Zoë", "“Zoë”")});
  EXPECT_TRUE(contains(faults_of("title: Zo\xEB\n"),
                       "book.yaml:1:10: error: this file is not plain UTF-8 text"));
}

TEST_F(Forms, AnchorsAliasesAndMerges) {
  expect_alike("sections:\n@", {"- {size: 6, count: 2}\n- {size: 7, count: 2}",
                                "- &base {size: 6, count: 2}\n- {<<: *base, size: 7}",
                                "- &base {size: 6, count: 2}\n- {size: 7, <<: [*base, {count: 9}]}",
                                "- {size: 6, count: &n 2}\n- {size: 7, count: *n}"});
}

TEST_F(Forms, ItemsToSpell) {
  const std::string job = "answers: false\nsections:\n- size: 9\n  spell: @";
  expect_alike(job, {"2 4 6 8", "2, 4, 6, 8", "'2,4,6,8'", "2;4;6;8"});
  EXPECT_TRUE(contains(faults_of(replaced(job, "@", "[2, 4, 6, 8]")),
                       "a list gives each maze its own word"));
}

TEST_F(Forms, ACommentMayBeginWithANumber) {
  expect_alike("title: @\nsections: [size: 5]", {"Mazes", "Mazes  # 2 of them"});
}

TEST_F(Forms, ASectionWithTextAndMazeKeysHasItsMaze) {
  EXPECT_EQ(build("sections: [{text: Hello, size: 5}]").size(), 1);
  EXPECT_EQ(build("sections: [{text: Hello}, {size: 5}]").size(), 1);
}

TEST_F(Forms, AnOutputGetsItsEnding) {
  EXPECT_EQ(std::filesystem::path(parse_job("output: mazes\nsections: [size: 5]").output.value)
                .filename(),
            "mazes.pdf");
  write_text("book.yaml", "sections: [size: 5]");
  const Outcome outcome = run("build book.yaml -o page.png");
  EXPECT_NE(outcome.status, 0);
  EXPECT_TRUE(contains(outcome.err, "--format png"));
  EXPECT_FALSE(std::filesystem::exists("page.png"));
}

TEST_F(Forms, PastedNames) {
  expect_alike("sections:\n- size: 6\n  names: @",
               {"[Mia Rose, Null, No]", "|\n    Mia Rose\n\n    Null \n    No",
                "\n    Mia Rose\n    Null\n    No", ">\n    Mia Rose\n    Null\n    No",
                "\n  - Mia Rose\n  - Null\n  - No", "|\n    Mia\tRose\n    Null\n    No"});
}

TEST_F(Forms, LayersLieInOrderAndPathsFollowTheirFile) {
  std::filesystem::create_directory("house style");
  write_picture("house style/logo.png", 40, 40, 0xFF, 0);
  write_text(
      "house style/base.yaml",
      "page: {size: a5, margin: 9mm}\nmaze: {size: 5, algorithm: prim, start_picture: logo.png}");
  const std::string job =
      "template: house style/base.yaml\npage: {size: a3}\nmaze: {size: 6}\nsections: [count: 1, "
      "algorithm: eller]";
  const std::vector<Entry> mazes = build(job);
  EXPECT_EQ(mazes[0].size, (GridSize{6, 6}));
  EXPECT_EQ(mazes[0].algorithm, "prim");
  EXPECT_EQ(mazes[1].algorithm, "eller");
  EXPECT_DOUBLE_EQ(parse_job(job).page.margin.value.points, mm(9));
  EXPECT_DOUBLE_EQ(parse_job(job).page.size.value.width, mm(297));
  write_text("house style/base.yaml", "page: {margin: 9}");
  EXPECT_TRUE(faults_of(job).starts_with("house style/base.yaml:1:16: error:"));
}

TEST_F(Forms, OversizedFilesAreRefused) {
  EXPECT_EQ(faults_of(std::string((1 << 20) + 1, '#')),
            "error: 'book.yaml' is larger than the limit of 1 MiB\n");
  for (const int depth : {33, 500, 900'000}) {
    EXPECT_TRUE(contains(faults_of("title: " + std::string(depth, '[') +
                                   (depth < 1000 ? std::string(depth, ']') : "")),
                         "nested more than 32 levels deep"));
  }
  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 12; ++i)
    bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}, *a{1}]\n", i,
                        i - 1);
  EXPECT_TRUE(
      contains(faults_of(bomb), "with its aliases written out, this file would be far too large"));
}

TEST_F(Forms, AHugeShapeIsRefusedBeforeItsGridIsBuilt) {
  write_text("book.yaml", "sections: [{size: 1900, shape: cat}]");
  const Outcome outcome = run("check book.yaml");
  EXPECT_TRUE(contains(outcome.err, "a size of 1900x1900 leaves corridors of 0.0 mm"))
      << outcome.err;
  EXPECT_LT(outcome.peak_mb, 300);
}

TEST(Languages, NoneLacksAStringOrAField) {
  EXPECT_GE(language_names().size(), 5);
  for (const std::string& code : language_names()) {
    const Node& words = builtin_yaml("languages/" + code + ".yaml");
    const Node& english = builtin_yaml("languages/en.yaml");
    EXPECT_EQ(words.entries.size(), english.entries.size()) << code;
    for (const auto& [key, value] : english.entries) {
      const std::string& text = words[key->text].text;
      EXPECT_FALSE(text.empty()) << code << key->text;
      const std::vector<std::string> fields = split(value->text, '{');
      EXPECT_EQ(split(text, '{').size(), fields.size()) << code << key->text;
      for (std::size_t i = 1; i < fields.size(); ++i)
        EXPECT_TRUE(contains(text, "{" + split(fields[i], '}').front() + "}")) << code << key->text;
    }
    for (const Theme& theme : themes()) EXPECT_FALSE(Language(code).caption(theme).empty());
  }
}

TEST(Catalog, HasEnoughThemesAndShapes) {
  std::map<std::string, int> families;
  for (const Theme& theme : themes()) ++families[theme.family];
  EXPECT_GE(themes().size(), 40);
  for (const char* family : {"animals", "dinosaurs", "space", "ocean", "vehicles", "fairy-tale"})
    EXPECT_GE(families[family], 5) << family;
  EXPECT_GE(std::count_if(named_pictures().begin(), named_pictures().end(),
                          [](const auto& named) { return !named.as_shape.empty(); }),
            37);
  for (const NamedPicture& named : named_pictures()) {
    EXPECT_TRUE(named.picture.kind == Picture::kEmoji ||
                builtin_file("templates/pictures/" + named.name + ".svg"))
        << named.name;
  }
}

TEST_F(Forms, ValidYamlIsReadAsItStands) {
  const auto text_of = [](const std::string& lines) {
    return parse_job("sections:\n- text: " + lines + "\n  count: 1").sections[0].own.text.value;
  };
  for (const char* line : {"• Tip: start here", "– Tip: this too", "Note:\u00a0so\u00a0#1"}) {
    EXPECT_EQ(text_of(fmt::format("|\n    {}", line)), line);
    EXPECT_EQ(text_of(fmt::format("\"{}\"", line)), line);
    // The same in a file that needs repair elsewhere.
    EXPECT_EQ(
        parse_job(fmt::format("```\nsections:\n– text: |\n\u00a0\u00a0\u00a0\u00a0{}\n```", line))
            .sections[0]
            .own.text.value,
        line);
  }
  EXPECT_EQ(text_of("Note:\u00a0so"), "Note:\u00a0so");
  EXPECT_EQ(text_of("|\n    One\n    \tTwo"), "One\n Two");
  EXPECT_EQ(parse_job("sections:\n- names: |\n    \tMia\n    \tLeo").sections[0].names.size(), 2);
  EXPECT_EQ(text_of("\"Find the way.\n    hint: go left\""), "Find the way. hint: go left");
  EXPECT_TRUE(contains(faults_of("title: 'A\n  hint: B'\nauthor: C: D\n"), "a colon inside text"));
}

TEST_F(Forms, QuestionsStandInBrackets) {
  expect_alike("sections: [{count: 2, size: 5, caption: @}]",
               {"['Can you help?', 'Où est-il ? Ici ?']", "[Can you help?, Où est-il ? Ici ?]"});
  EXPECT_EQ(parse_job("{? title : Why?, sections: [size: 5]}").title.value, "Why?");
}

TEST_F(Forms, AKeyIndentedByLookAlikeSpacesStaysInItsGroup) {
  expect_alike("sections:\n- size: 6\n@seed: 5", {"  ", "\u00a0\u00a0", " \u00a0"});
  expect_alike("sections:\n- size: @", {"[5, 6]", "[5,\u00a06]", "5x6\u00a0# small"});
}

TEST_F(Forms, NamesFromAFileAsSpreadsheetsSaveIt) {
  const auto names_in = [](const std::string& file, const std::string& bytes) {
    write_text(file, bytes);
    const Job job = parse_job("sections: [names: " + file + "]");
    EXPECT_EQ(job.inputs.back(), file);
    std::string all;
    for (const Text& name : job.sections[0].names) all += name.value + "|";
    return all;
  };
  for (const char* bytes :
       {"Zoë Li\nLeo Ash", "```csv\nName,Age\nZoë\tLi,7\nLeo Ash,8\nTotal,15\n```",
        "\xEF\xBB\xBFName\r\nZoë Li\r\n\r\nLeo Ash\r\n", "1,Zoë Li,\n2,\"Leo Ash\",\n,,",
        "Class 2b;;\n;;\nNr.;Name;Vorname\n1;Li;Zoë\n2;Ash;Leo",
        "Student,Name\n1001,Zoë Li\n1002,Leo Ash", "• Zoë Li\n2. Leo Ash",
        "Student First Name,Student Last Name\nZoë,Li\nLeo,Ash", "sep=;\nZoë Li;7,5\nLeo Ash;8",
        "Last Name,First Name,Note\nLi,Zoë,\"a, \"\"b\"\"\nc\"\nAsh,Leo,d",
        "Student\tTeacher\n Zoë Li \tX\nLeo Ash\tY",
        "Zoë Li,z@example.org\nLeo Ash,l@example.org"}) {
    EXPECT_EQ(names_in("class.csv", bytes), "Zoë Li|Leo Ash|") << bytes;
  }
  EXPECT_EQ(names_in("CLASS.TXT", "Li, Zoë\n\"Bo\" Ash\n"), "Li, Zoë|\"Bo\" Ash|");
  write_text("class.csv", "Li,Zoë\nAsh,Leo");
  EXPECT_TRUE(faults_of("sections: [names: class.csv]")
                  .starts_with("class.csv:1:4: error: there are several columns"));
  write_text("class.csv", "Zo\xEB");
  EXPECT_TRUE(contains(faults_of("sections: [names: class.csv]"), "CSV UTF-8"));
  EXPECT_TRUE(contains(faults_of("sections: [names: [clas.csv]]"), "did you mean 'class.csv'?"));
  EXPECT_TRUE(contains(faults_of("sections: [names: class.xlsx]"), "save it as CSV"));
}

TEST_F(Forms, NoneIsNoTextUnlessQuoted) {
  for (const char* key : {"spell", "caption"})
    expect_alike(fmt::format("sections: [{{count: 2, size: 9, {}: [@, PIZZA]}}]", key),
                 {"''", "none"});
  build("sections: [{size: 9, caption: 'none'}]");
  EXPECT_TRUE(contains(Printout("book.pdf").text(1), "none"));
}

TEST_F(Forms, TooManyPagesOrPixelsAreRefusedBeforeAnyWork) {
  std::string names;
  for (int child = 0; child < 3000; ++child) names += fmt::format("Kid{}, ", child);
  const auto expect_refused = [](const std::string& job, BuildOptions options, const char* why) {
    options.progress = [](std::string_view stage, double) {
      throw Failure({}, std::string(stage));
    };
    try {
      build(job, options);
      ADD_FAILURE() << why;
    } catch (const Failure& failure) {
      EXPECT_TRUE(contains(failure.what(), why)) << failure.what();
    }
  };
  expect_refused("sections: [{poster: 4x4, shape: {text: '{name}'}, names: [" + names + "]}]", {},
                 "limit of 30000 pages");
  expect_refused("sections: [count: 9]", {.format = Format::kPng, .dpi = 2400},
                 "pixels is too large");
  expect_refused("template: kdp\nsections: [count: 30]", {.format = Format::kPng, .dpi = 1400},
                 "pixels is too large");
}

}  // namespace
}  // namespace puzzlebook::testing
