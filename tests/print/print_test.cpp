// Finished files, measured with poppler and libqpdf.

#include <fmt/format.h>

#include "host/disk.hpp"
#include "kinds/kinds.hpp"
#include "kinds/maze/grid/walk.hpp"
#include "print/preflight.hpp"
#include "puzzlebook/maze/maze.hpp"
#include "render/grey.hpp"
#include "support/paper.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {

using Print = Workbench;

// A book with exactly that many pages before padding.
std::string paperback(const std::string& printer, int pages, const std::string& more = "") {
  return fmt::format(
      "template: {}\nseed: 1\nanswers: false\nfront: {{copyright: false, instructions: "
      "false}}\n{}\nsections: [{{count: {}, size: 20x9, frame: dots}}]",
      printer, more, pages);
}

struct Margins {
  double inside;
  double others;
};

Margins margins_of(const Printout& book, int page, double bleed) {
  const Rect ink = book.raster(page, 144).ink();
  const Size size = book.size(page);
  const double right = size.width - ink.right();
  return {
      ((page % 2 == 1 ? ink.x : right) - bleed) / 72,
      (std::min({page % 2 == 1 ? right : ink.x, ink.y, size.height - ink.bottom()}) - bleed) / 72};
}

TEST_F(Print, TheGutterFollowsTheFinalPageCount) {
  const std::vector<std::tuple<std::string, int, double>> steps{
      {"kdp", 150, 0.375}, {"kdp", 151, 0.5},    {"kdp", 300, 0.5},    {"kdp", 301, 0.625},
      {"kdp", 500, 0.625}, {"kdp", 501, 0.75},   {"kdp", 700, 0.75},   {"kdp", 701, 0.875},
      {"lulu", 60, 0.5},   {"lulu", 61, 0.625},  {"lulu", 150, 0.625}, {"lulu", 151, 1},
      {"lulu", 400, 1},    {"lulu", 401, 1.125}, {"lulu", 600, 1.125}, {"lulu", 601, 1.25}};
  for (const auto& [printer, pages, inside] : steps) {
    SCOPED_TRACE(fmt::format("{} {}", printer, pages));
    const bool lulu = printer == "lulu";
    build(paperback(printer, pages,
                    fmt::format("print: {{cover: false}}\npage: {{size: 6x9in, margin: {}in}}",
                                lulu ? 0.5 : 0.25)));
    const Printout book("book.pdf");
    EXPECT_EQ(book.pages(), pages + pages % 2);
    for (const int page : {1, 2}) {
      const Margins margins = margins_of(book, page, lulu ? 9 : 0);
      // We keep a quarter inch more than the least, so a step that was missed would show.
      EXPECT_NEAR(margins.inside, inside + 0.27, 0.05);
      EXPECT_GE(margins.others, (lulu ? 0.5 : 0.25) - 0.007);
    }
  }
}

TEST_F(Print, BleedHasItsBoxesAndTheBackgroundFillsIt) {
  write_text("sky.svg",
             "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'><rect width='10' "
             "height='10' fill='#69c' opacity='0.6'/></svg>");
  build(
      "template: kdp\nseed: 1\nfront: {copyright: false, instructions: false}\nsections: [{count: "
      "20, size: 8, background: sky.svg}]");
  const std::string source = pdf_source("book.pdf");
  for (const char* box : {"/MediaBox [ 0 0 621 810 ]", "/BleedBox [ 0 0 621 810 ]"})
    EXPECT_EQ(count_of(source, box), 26) << box;
  for (const char* box : {"/TrimBox [ 0 9 612 801 ]", "/TrimBox [ 9 9 621 801 ]"})
    EXPECT_EQ(count_of(source, box), 13) << box;
  EXPECT_NEAR(Printout("book.pdf").raster(2, 72).ink().width, 621, 1);
  EXPECT_NEAR(Printout("book.pdf").raster(2, 72).ink().height, 810, 1);
  EXPECT_FALSE(contains(source, "/SMask"));
  build(paperback("lulu", 32));
  EXPECT_EQ(count_of(pdf_source("book.pdf"), "/TrimBox [ 9 9 621 801 ]"), 32);
  EXPECT_EQ(count_of(pdf_source("book.pdf"), "/MediaBox [ 0 0 630 810 ]"), 32);
}

TEST_F(Print, AKdpInteriorIsGreyAndHoldsNothingForbidden) {
  write_picture("photo.jpg", 900, 900, 0xCC3300FF, 0x3366AAFF);
  write_picture("cutout.png", 900, 900, 0xCC330080, 0);
  build(
      "template: kdp\nseed: 1\ntitle: T\nauthor: A\nfront: {contents: true, belongs_to: "
      "true}\nanswers: {style: wave}\nsections:\n"
      "- {title: S, count: 18, age: 7, theme: mixed, frame: flowers}\n- {start_picture: photo.jpg, "
      "finish_picture: cutout.png, weave: 1}");
  for (const char* file : {"book.pdf", "book-cover.pdf"}) {
    for (const char* forbidden :
         {"/Annots", "/Outlines", "/Info", "/Metadata", "/Group", "/SMask", "/Encrypt"}) {
      EXPECT_FALSE(contains(pdf_source(file), forbidden)) << file << forbidden;
    }
    EXPECT_TRUE(Printout(file).embeds_all_fonts());
  }
  const std::string source = pdf_source("book.pdf");
  for (const char* colour : {"DeviceRGB", " rg", " RG"})
    EXPECT_FALSE(contains(source, colour)) << colour;
  EXPECT_EQ(count_of(source, "/DeviceGray"), 2);
  EXPECT_EQ(std::system("qpdf --check book.pdf >/dev/null"), 0);
}

TEST(Grey, LeavesTextThatLooksLikeAColour) {
  EXPECT_EQ(in_device_gray("q\n1 0 0 RG (\\) 1 0 0 rg )Tj 1 1 1 rg /a0 gs\n"),
            "q\n0.299 G (\\) 1 0 0 rg )Tj 1.000 g /a0 gs\n");
}

TEST_F(Print, PartsBeginOnTheRightAndNumbersStandOutside) {
  const std::vector<Entry> mazes = build(
      "title: T\npage: {gutter: 5mm}\nsections: [{title: A, count: 3}, {title: B, count: 1}]");
  EXPECT_EQ(std::vector({mazes[0].page, mazes[3].page, mazes[0].answer_page}),
            std::vector({3, 7, 9}));
  const Printout book("book.pdf");
  EXPECT_GT(book.words(3).back().box.x, 500);
  for (const Word& word : book.words(4)) EXPECT_TRUE(word.box.y < 760 || word.box.x < 60);
  for (const Entry& maze : build("page: {blank_backs: true}\ntitle: T\nsections: [count: 3]")) {
    EXPECT_EQ(maze.page % 2, 1);
    EXPECT_EQ(Printout("book.pdf").raster(maze.page + 1, 20).ink().width, 0);
  }
}

TEST_F(Print, TheCoverMatchesTheWorkedExample) {
  build(paperback("kdp", 118, "title: Spine"));
  ASSERT_EQ(Printout("book.pdf").pages(), 120);
  const Printout cover("book-cover.pdf");
  EXPECT_NEAR(cover.size(1).width / 72, 17.52024, 0.001);
  EXPECT_NEAR(cover.size(1).height / 72, 11.25, 0.001);
  EXPECT_EQ(count_of(cover.text(1), "Spine"), 3);
  const Rect barcode{inch(0.125 + 8.5 - 0.25 - 2), inch(0.125 + 11 - 0.25 - 1.2), inch(2),
                     inch(1.2)};
  EXPECT_EQ(cover.raster(1, 72).pieces(barcode.inset(1), is_marked), 0);
  build(paperback("kdp", 40, "title: Spine"));
  EXPECT_EQ(count_of(Printout("book-cover.pdf").text(1), "Spine"), 2);
  build(paperback("lulu", 222));
  EXPECT_NEAR(Printout("book-cover.pdf").size(1).width / 72, 17.25 + 0.56, 0.001);
}

TEST_F(Print, AJobThatBreaksARuleIsNotWritten) {
  write_picture("small.png", 200, 200, 0xFF, 0xFFFFFFFF);
  const std::vector<std::pair<std::string, std::string>> breaches{
      {"page: {size: 9x12in}", "Trim size"},
      {"page: {bleed: 5mm}", "Bleed"},
      {"page: {gutter: 0, margin: 0.3in}", "Inside margin"},
      {"page: {margin: 0.1in}", "Other margins"},
      {"style: {wall_width: 0.3pt}", "Thinnest line"},
      {"back: [picture: small.png]", "Pictures"},
      {"print: {cover: {picture: small.png}}", "Cover picture"},
      {"back: [{}, {}, {}, {text: x}]\npage: {numbers: false}", "Blank pages in a row"},
      {"back: [{}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}]\npage: {numbers: false}",
       "Blank pages at the end"}};
  EXPECT_EQ(faults_of(paperback("kdp", 24)), "");
  for (const auto& [lines, rule] : breaches) {
    EXPECT_TRUE(contains(faults_of(paperback("kdp", 24, lines)), "error: " + rule + ":")) << rule;
    EXPECT_THROW(build(paperback("kdp", 24, lines)), Failure);
    EXPECT_FALSE(std::filesystem::exists("book.pdf"));
  }
}

// No job can break these, so the pages are spoilt by hand.
TEST_F(Print, TheOtherRulesCatchASpoiltPage) {
  const Job job = parse_job(paperback("kdp", 24));
  const BookTools tools(job, disk(), all_kinds());
  Document book{.pages = std::vector(25, Page::of({612, 792})), .grey = true};
  book.pages[0].ink = {
      Lettering{tools.type.line("x", Weight::kBold), {300, 300}, 6, Color::grey(0.95)}};
  Document cover{.pages = {Page::of({1000, 792})}};
  cover.pages[0].ink = {filled(Path().rect({500, 700, 120, 20}), kBlack)};
  std::string broken;
  for (const Rule& rule : preflight(tools, book, cover, {}))
    broken += rule.met ? "" : rule.name + ", ";
  EXPECT_EQ(broken,
            "Page count, Smallest type, Lightest grey, Blank pages at the end, Cover size, Spine "
            "text clearance, Barcode space, ");
}

TEST_F(Print, TheAdviceOnPageCountsIsExact) {
  const auto job = [](int count) {
    return fmt::format("template: kdp\nseed: 1\nsections: [{{count: {}, size: 9}}]", count);
  };
  EXPECT_TRUE(contains(faults_of(job(5)), "add 12 mazes"));
  EXPECT_TRUE(contains(faults_of(job(16)), "add 1 maze\n"));
  EXPECT_EQ(faults_of(job(17)), "");
}

TEST_F(Print, AFoldedBookletReadsInOrder) {
  build("template: booklet\nanswers: false\nsections: [{count: 10, size: 6}]");
  const Printout sides("book.pdf");
  ASSERT_EQ(sides.pages(), 6);
  const auto half = [&](int side, bool right) {
    std::string text;
    for (const Word& word : sides.words(side))
      text += (word.box.x > sides.size(side).width / 2) == right ? word.text + " " : "";
    return text;
  };
  // Going in, each sheet shows the right of its front and the left of its back; coming out, the
  // rest.
  std::vector<std::string> read;
  for (int sheet = 0; sheet < 3; ++sheet)
    read.insert(read.end(), {half(2 * sheet + 1, true), half(2 * sheet + 2, false)});
  for (int sheet = 2; sheet >= 0; --sheet)
    read.insert(read.end(), {half(2 * sheet + 2, true), half(2 * sheet + 1, false)});
  for (int page = 1; page <= 12; ++page)
    EXPECT_EQ(read[page - 1], page <= 10 ? fmt::format("Maze {0} {0} ", page) : "");
}

TEST_F(Print, ABookletEndsOnItsBackPageAndKeepsItsBookmarks) {
  for (int count = 1; count <= 8; ++count) {
    build(
        fmt::format("template: booklet\nanswers: false\nback: [{{title: End, text: Bye}}]\n"
                    "sections: [{{title: Go, count: {}, size: 6}}]",
                    count));
    const Printout sides("book.pdf");
    const std::vector<Word> outside = sides.words(1);
    EXPECT_TRUE(std::any_of(outside.begin(), outside.end(), [&](const Word& word) {
      return word.text == "Bye" && word.box.x < sides.size(1).width / 2;
    })) << count;
    for (int side = 1; side <= sides.pages(); ++side) EXPECT_NE(sides.text(side), "") << count;
    if (count != 5) continue;
    EXPECT_EQ(bookmarks_of("book.pdf"),
              (std::vector<std::string>{"Go > 1", "Maze 1 > 1", "Maze 2 > 2", "Maze 3 > 3",
                                        "Maze 4 > 4", "Maze 5 > 4", "End > 1"}));
  }
}

TEST_F(Print, APostersSheetsJoinIntoTheWholeMaze) {
  const Entry maze = build("answers: false\nsections: [{poster: 3x2, size: 60x50}]").front();
  const Maze whole = make_maze({.size = maze.size, .seed = std::stoull(maze.seed)});
  const Printout sheets("book.pdf");
  ASSERT_EQ(sheets.pages(), 7);
  // The marks in the margins say where to cut, and where the next sheet goes.
  Raster first = sheets.raster(maze.page, 300);
  const auto marks = [&](Point from, Point way) {
    std::vector<double> found;
    for (int step = 0; step < (way.x > 0 ? 5500 : 7700); ++step) {
      const Point at = from + way * (step / 10.0);
      if (is_marked(first.at(at)) && (found.empty() || dot(at, way) > found.back() + 5))
        found.push_back(dot(at, way));
    }
    return found;
  };
  const std::vector<double> columns = marks({0, mm(16.8)}, {1, 0});
  const std::vector<double> rows = marks({mm(16.8), 0}, {0, 1});
  ASSERT_EQ(columns.size() + rows.size(), 4);
  const Point stride{columns[1] - columns[0], rows[1] - rows[0]};
  std::vector<Raster> rasters;
  rasters.reserve(6);
  for (int sheet = 0; sheet < 6; ++sheet) rasters.push_back(sheets.raster(maze.page + sheet, 150));
  const auto dark = [&](Point at) {
    const int column = std::min(2, static_cast<int>((at.x - columns[0] - 2) / stride.x));
    const int row = std::min(1, static_cast<int>((at.y - rows[0] - 2) / stride.y));
    return is_dark(rasters[row * 3 + column].at(at - Point{column * stride.x, row * stride.y}));
  };
  const SquareGrid grid(maze.size);
  const Transform place{maze.box.width / 60, maze.box.origin()};
  for_each_door(grid, [&](Door door) {
    ASSERT_EQ(dark(place(middle_of(grid, door))), !has(whole.passages[door.cell], door.side))
        << door.cell;
  });

  // Were every sheet to hold all the walls, the file would grow with their number.
  const std::size_t points = count_of(pdf_source("book.pdf"), " l");
  build("answers: false\nsections: [{size: 60x50}]");
  EXPECT_LT(points, 1.4 * count_of(pdf_source("book.pdf"), " l"));
}

TEST_F(Print, APosterKeyIsTiledOnlyWhenItMustBe) {
  const Entry small = build("sections: [{poster: 2x2, size: 60}]").front();
  EXPECT_EQ(small.answer_page, Printout("book.pdf").pages());
  const Entry large = build("sections: [{poster: 4x3, size: 400}]").front();
  EXPECT_GT(Printout("book.pdf").pages(), large.answer_page + 3);
  EXPECT_GT(in_mm(large.answer_box.width) / 400, 1.2);
}

TEST_F(Print, SmallThemePicturesGetLinesThatThePrinterAccepts) {
  for (const char* section :
       {"{count: 53, age: 7, theme: mixed}", "{count: 200, per_page: 6, size: 5, theme: mixed}",
        "{count: 24, grid: polar, finish: center, theme: rabbit}",
        "{count: 24, weave: 0.5, spell: CAT}"}) {
    for (const char* size : {"5x8in", "8.25x6in", "letter"}) {
      EXPECT_EQ(faults_of(fmt::format(
                    "template: kdp\ntitle: T\nseed: 1\npage: {{size: {}}}\nsections: [{}]", size,
                    section)),
                "")
          << size << section;
    }
  }
}

TEST_F(Print, APosterHasNoBlankBacks) {
  EXPECT_TRUE(contains(faults_of("page: {blank_backs: true}\nsections: [poster: 2x2]"),
                       "it has no 'blank_backs'"));
}

TEST_F(Print, CheckSaysWhatItDidNotCheck) {
  write_text("book.yaml", paperback("lulu", 32, "page: {size: 7.3x9.1in}"));
  EXPECT_TRUE(run("check book.yaml").out.starts_with("?     Trim size"));
  write_text("book.yaml", paperback("kdp", 32, "print: {paper: color}"));
  const std::string table = run("check book.yaml").out;
  EXPECT_TRUE(table.starts_with("ok    Trim size"));
  EXPECT_TRUE(contains(table, "premium colour      not checked: standard colour")) << table;
}

}  // namespace
}  // namespace puzzlebook::testing
