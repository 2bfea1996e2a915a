#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "build/edition.hpp"
#include "core/random.hpp"
#include "core/words.hpp"
#include "host/disk.hpp"
#include "job/lookups.hpp"
#include "kinds/kinds.hpp"

#include "support/paper.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {

using Pages = Workbench;
using Choices = std::vector<std::string>;

const Choices& texts() {
  static const Choices all{"Go!", "Zoë & José <3", std::string(60, 'W'),
                           "A very long line of words that goes on and on, past all reason, until "
                           "it has reached one hundred and twenty characters.."};
  return all;
}

// No two texts, pictures or mazes overlap, and all ink is inside the margins.
void expect_tidy(const std::string& yaml) {
  SCOPED_TRACE(yaml);
  const Job job = parse_job(yaml);
  Kept kept;
  const Edition edition = compose(job, disk(), all_kinds(), {}, kept);
  const Layout& layout = edition.layout;
  const BookTools tools(job, disk(), all_kinds());
  const Plan plan = plan_book(tools, edition.orders, edition.puzzles);
  for (const Document* document : {&layout.book, &layout.answers}) {
    for (std::size_t i = 0; i < document->pages.size(); ++i) {
      const Page& page = document->pages[i];
      // The parts of one stamp may overlap each other, and nothing else.
      std::vector<std::pair<Rect, const void*>> solid;
      std::vector<Rect> all;
      for (const Item& item : page.ink) {
        all.push_back(ink_bounds(item));
        if (std::holds_alternative<Lettering>(item)) solid.emplace_back(all.back(), &item);
      }
      for (const Placement& placed : page.stamps) {
        for (const Item& item : placed.stamp->draw()) {
          all.push_back(placed.transform(ink_bounds(item).within(placed.stamp->bounds)));
          const auto* shape = std::get_if<Shape>(&item);
          const bool is_solution =
              shape != nullptr && shape->pen && shape->pen->color == job.style.solution_color.value;
          if (!is_solution) solid.emplace_back(all.back(), &placed);
        }
      }
      const Rect live = plan.geometry.inside_margins(i).inset(-0.05);
      for (const Rect& box : all) {
        ASSERT_TRUE(box.x >= live.x && box.y >= live.y && box.right() <= live.right() &&
                    box.bottom() <= live.bottom())
            << "page " << i + 1;
      }
      for (std::size_t a = 0; a < solid.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b)
          ASSERT_FALSE(solid[a].second != solid[b].second &&
                       solid[a].first.overlaps(solid[b].first))
              << "page " << i + 1 << " at " << solid[a].first.x << "," << solid[a].first.y;
      }
    }
  }
}

TEST_F(Pages, NothingOverlapsOrLeavesTheMargins) {
  Random random(1);
  const auto any = [&](const Choices& choices) { return random.pick(choices); };
  int laid_out = 0;
  constexpr int kJobs = 120;
  for (int i = 0; i < kJobs; ++i) {
    const Choices picks{
        any({"book", "worksheet"}),
        any(texts()),
        any(texts()),
        any({"a4", "letter", "a5", "a3", "6x9in"}),
        any({"portrait", "landscape"}),
        any({"0mm", "8mm"}),
        any({"arrows", "words", "none"}),
        any({"en", "de", "ru"}),
        any(texts()),
        any({"1", "2", "4", "6"}),
        any({"mixed", "none"}),
        any({"none", "none", "stars"}),
        any({"size: 6x8", "size: 20x5", "difficulty: easy", "grid: hex", "size: 4 to 25"}),
        any({"start: auto", "start: left, finish: bottom", "start: top, finish: top-left"}),
        any(texts())};
    std::string job =
        "template: @\ntitle: @\nauthor: @\npage: {size: @, orientation: @, gutter: @}\nstyle: "
        "{markers: @}\nlanguage: @\n"
        "front: {contents: true, instructions: true, copyright: true}\n"
        "sections:\n- {title: '@', count: 3, per_page: @, theme: @, frame: @, @, @}\n- {size: 7, "
        "caption: '@'}";
    for (const std::string& pick : picks) job.replace(job.find('@'), 1, pick);
    try {
      expect_tidy(job);
      ++laid_out;
    } catch (const Failure& failure) {
      EXPECT_FALSE(failure.diagnostics().front().hint.empty()) << job;
    }
  }
  EXPECT_GE(laid_out, kJobs * 9 / 10);
}

TEST_F(Pages, ARandomValidJobGivesABookOrADiagnostic) {
  const std::vector<Choices> keys{
      {"size: 1", "size: 2x9", "size: 14", "size: 5 to 20"},
      {"age: 3", "age: 7 to 9"},
      {"grid: [polar, hex, organic]", "grid: [triangle, cairo, octagon]"},
      {"algorithm: [division, wilson]", "algorithm: eller"},
      {"shape: ring", "shape: {text: Li}"},
      {"loops: 100%", "loops: 0 to 0.5"},
      {"weave: 1"},
      {"difficulty: easiest to hard"},
      {"theme: mixed"},
      {"spell: CAT", "spell: 1 2 3"},
      {"reveal: heart"},
      {"start: center", "start: farthest", "start: '2,2'"},
      {"finish: center", "finish: farthest", "finish: left"},
      {"names: [A, B]"},
      {"per_page: 3", "per_page: 36"},
      {"poster: 2x1"},
      {"frame: waves"},
      {"background: star"},
      {"text: Hello", "picture: cat"}};
  const Choices tops{"template: booklet",
                     "template: worksheet",
                     "style: {walls: tube, markers: words}",
                     "style: {walls: rounded}",
                     "answers: {style: wave}",
                     "page: {size: a6, blank_backs: true, bleed: 3mm}",
                     "answers: false"};
  Random random(2);
  int books = 0;
  for (int i = 0; i < 150; ++i) {
    std::string job = random.pick(tops) + "\nsections:\n- count: 3\n";
    for (const Choices& key : keys) {
      if (random.below(6) == 0) job += "  " + random.pick(key) + "\n";
    }
    try {
      EXPECT_GE(build(job).size(), 3) << job;
      EXPECT_GT(Printout("book.pdf").pages(), 0) << job;
      ++books;
    } catch (const Failure& failure) {
      EXPECT_TRUE(failure.diagnostics().front().at) << job << failure.what();
    }
  }
  EXPECT_GT(books, 75);
}

TEST_F(Pages, LongTextFlowsOnAndIsCountedInThePlan) {
  std::string story;
  for (int word = 0; word < 1500; ++word) story += fmt::format("w{} ", word);
  const Entry maze =
      build("front: {contents: true}\nsections:\n- {title: Story, picture: cat, text: " + story +
            "}\n- {title: Maze}\nback: [{title: End, text: Bye}]")
          .front();
  const Printout book("book.pdf");
  std::string all;
  for (int page = 2; page < maze.page; ++page) all += book.text(page);
  for (int word = 0; word < 1500; ++word)
    ASSERT_TRUE(contains(all, fmt::format("w{} ", word))) << word;
  EXPECT_GT(maze.page, 4);
  for (const int page : {maze.page, maze.answer_page, book.pages()})
    EXPECT_TRUE(contains(book.text(1), fmt::format(" {} ", page)));
  EXPECT_TRUE(contains(book.text(book.pages()), "Bye"));
}

TEST_F(Pages, LinksAndBookmarksLeadToTheirPagesAndWallsAreStoredOnce) {
  std::multiset<std::pair<int, int>> there_and_back;
  for (const Entry& maze : build("title: T\nsections: [{title: One, count: 3, size: 10}]"))
    there_and_back.insert({{maze.page, maze.answer_page}, {maze.answer_page, maze.page}});
  const auto links = links_of("book.pdf");
  EXPECT_EQ(std::multiset(links.begin(), links.end()), there_and_back);
  const std::string source = pdf_source("book.pdf");
  EXPECT_EQ(count_of(source, "/Title (Maze "), 3);
  EXPECT_EQ(count_of(source, "/Title (Answers)"), 1);
  EXPECT_EQ(count_of(source, "/BBox [ 0 0 12 12 ]"), 3);
  EXPECT_EQ(count_of(source, "/Image"), 0);
  EXPECT_EQ(std::system("qpdf --check book.pdf >/dev/null"), 0);
}

TEST_F(Pages, EveryShapeAndThemeMakesAPage) {
  const Words shapes = shape_words();
  EXPECT_EQ(faults_of(fmt::format("sections: [{{count: {}, shape: [{}]}}]", shapes.size(),
                                  fmt::join(shapes, ", "))),
            "");
  build(fmt::format("language: fr\nsections: [{{count: {}, theme: mixed, age: 4}}]",
                    themes().size()));
  EXPECT_EQ(count_of(pdf_source("book.pdf"), "/Image"), 0);
}

TEST_F(Pages, AShapeIsTheSameHoweverItWasSaved) {
  write_picture("on-white.png", 300, 300, 0x000000FF, 0xFFFFFFFF);
  write_picture("on-clear.png", 300, 300, 0x000000FF, 0);
  write_picture("white.png", 300, 300, 0xFFFFFFFF, 0);
  write_picture("on-black.png", 300, 300, 0xFFFFFFFF, 0x000000FF);
  write_picture("phone.jpg", 1200, 900, 0x302820FF, 0xD8D0C0FF);
  const std::vector<Entry> mazes = build(
      "sections: [{count: 5, size: 20, shape: [on-white.png, on-clear.png, white.png, "
      "on-black.png, phone.jpg]}]");
  for (const Entry& maze : mazes) EXPECT_NEAR(maze.cells, mazes[0].cells, 4);
  EXPECT_NEAR(mazes[0].cells, 277, 10);
}

TEST_F(Pages, LineArtIsFilledAndSolidShapesKeepTheirHoles) {
  const std::string svg =
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'><circle cx='50' cy='50' "
      "r='{}' fill='none' stroke='black' stroke-width='{}'/></svg>";
  write_text("line.svg", fmt::format(fmt::runtime(svg), 45, 2));
  write_text("band.svg", fmt::format(fmt::runtime(svg), 36, 24));
  const std::vector<Entry> mazes =
      build("sections: [{count: 2, size: 20, shape: [line.svg, band.svg]}]");
  EXPECT_NEAR(mazes[0].cells, 314, 8);
  EXPECT_NEAR(mazes[1].cells, 236, 8);
}

TEST_F(Pages, TheContentsListSectionsWithoutTitlesByTheirNumbers) {
  build(
      "front: {contents: true}\nsections: [count: 3, {title: Hard, count: 2}, text: Hello, count: "
      "1]");
  const std::string contents = Printout("book.pdf").text(1);
  for (const char* entry : {"Mazes 1–3", "Hard", "Maze 6", "Answers"})
    EXPECT_TRUE(contains(contents, entry)) << contents;
}

TEST_F(Pages, ASubtitleOrAnAuthorIsPrintedWithoutATitleToo) {
  for (const char* key : {"subtitle", "author"}) {
    build(fmt::format("{}: Quillon\nsections: [size: 5]", key));
    EXPECT_EQ(Printout("book.pdf").text(1), "Mazes Quillon ");
  }
}

}  // namespace
}  // namespace puzzlebook::testing
