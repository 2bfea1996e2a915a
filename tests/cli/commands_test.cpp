#include <cairo.h>
#include <fmt/format.h>

#include <set>

#include "core/builtin.hpp"
#include "core/words.hpp"
#include "host/picture_files.hpp"
#include "support/paper.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {
namespace fs = std::filesystem;

using Commands = Workbench;

GridSize png_size(const std::string& path) {
  const Surface image(cairo_image_surface_create_from_png(path.c_str()));
  return {cairo_image_surface_get_width(image.get()), cairo_image_surface_get_height(image.get())};
}

TEST_F(Commands, ExitStatusSaysWhoIsAtFault) {
  write_text("bad.yaml", "sections: 1");
  EXPECT_TRUE(contains(run("").out, "puzzlebook init"));
  EXPECT_TRUE(run("--version").out.starts_with("puzzlebook "));
  for (const char* fine :
       {"--help", "maze --help", "list shapes", "list themes", "list examples", "manual man"})
    EXPECT_EQ(run(fine).status, 0) << fine;
  for (const char* job : {"build missing.yaml", "check bad.yaml"})
    EXPECT_EQ(run(job).status, 1) << job;
  for (const char* line : {"build", "bulid x", "build bad.yaml --jobs 0", "maze --size 0x5",
                           "maze -o x.doc", "list cats", "init nothing"}) {
    EXPECT_EQ(run(line).status, 2) << line;
  }
  EXPECT_EQ(run("bad.yaml").err,
            "error: 'bad.yaml' is not a command\nhint: to make that book, run: puzzlebook build "
            "bad.yaml\n");
  EXPECT_EQ(run("maze --algoritm prim").err,
            "error: unknown flag '--algoritm'\nhint: did you mean '--algorithm'?\n");
}

TEST_F(Commands, BuildSumsUpInOneLineAndCheckWritesNothing) {
  write_text("book.yaml", "seed: 7\nsections: [count: 3]");
  EXPECT_EQ(run("check book.yaml").err, "book.yaml is fine: 3 mazes, 4 pages, A4, seed 7\n");
  EXPECT_FALSE(fs::exists("book.pdf"));
  EXPECT_EQ(run("build book.yaml --seed 18446744073709551615").err,
            "Wrote book.pdf: 3 mazes, 4 pages, A4, seed 18446744073709551615\n");
  EXPECT_EQ(run("build book.yaml --quiet").err, "");
  write_text("book.yaml", "template: kdp\nsections: [count: 30]");
  const Outcome checked = run("check book.yaml");
  EXPECT_TRUE(contains(checked.out, "ok    Page count              40"));
  EXPECT_TRUE(checked.err.starts_with("warning: this job has no seed"));
}

TEST_F(Commands, ASeedThatWasDrawnIsShownEvenWhenQuiet) {
  write_text("book.yaml", "sections: [size: 9]");
  const Outcome drawn = run("build book.yaml --seed random -q -o -");
  ASSERT_TRUE(drawn.err.starts_with("seed ")) << drawn.err;
  EXPECT_TRUE(run("build book.yaml -o - --seed " + drawn.err.substr(5)).out == drawn.out);
}

TEST_F(Commands, TodaysSheetsKeepYesterdaysKey) {
  write_text("book.yaml",
             "template: worksheet\nseed: today\noutput: m-{date}.pdf\nsections: [count: 1]");
  // These two zones are always on different days.
  for (const char* zone : {"export TZ=WEST+12", "export TZ=EAST-13"})
    ASSERT_EQ(run("build book.yaml", zone).status, 0);
  std::set<std::string> pdfs;
  for (const auto& entry : fs::directory_iterator(".")) {
    if (entry.path().extension() == ".pdf") pdfs.insert(read_text_file(entry.path()));
  }
  EXPECT_EQ(pdfs.size(), 4);
}

TEST_F(Commands, MazeDrawsInTheTerminal) {
  EXPECT_EQ(run("maze --size 3x1 --seed 1 --start left --finish right --solution -").out,
            "╶───────────╴\n  S       F\n╶───────────╴\n"
            "╶───────────╴\n  S • • • F\n╶───────────╴\n");
  const Outcome drawn = run("maze --grid hex");
  EXPECT_EQ(run("maze --grid hex --seed " + drawn.err.substr(5)).out, drawn.out);
}

TEST_F(Commands, MazeRefusesWallsThatFillItsCorridors) {
  EXPECT_TRUE(
      contains(run("maze --size 8 --wall-width 20mm -o a.png").err, "leave the maze no corridor"));
  EXPECT_FALSE(fs::exists("a.png"));
}

TEST_F(Commands, TheReportNamesEndsThatThePageChose) {
  write_text("book.yaml", "sections: [{theme: rabbit, size: 10x11, per_page: 2, seed: 5}]");
  EXPECT_TRUE(
      contains(run("build book.yaml --report -").out, R"("start":"left","finish":"right")"));
  EXPECT_EQ(
      parse_entry(run("maze --size 10x11 --seed 5 --start left --finish right --stats").out).effort,
      build(read_text_file("book.yaml")).front().effort);
}

TEST_F(Commands, PicturesHaveTheirTrueSize) {
  ASSERT_EQ(run("maze --seed 1 --width 2in -o a.png --solution b.png").status, 0);
  EXPECT_EQ(png_size("a.png").columns, 600);
  EXPECT_EQ(png_size("a.png"), png_size("b.png"));
  EXPECT_TRUE(contains(read_text_file("a.png"), std::string("pHYs\0\0\x2E\x23", 8)));
  ASSERT_EQ(run("maze --seed 1 --width 2in -o a.svg --solution b.pdf").status, 0);
  EXPECT_TRUE(contains(read_text_file("a.svg"), "width=\"144pt\""));
  EXPECT_NEAR(Printout("b.pdf").size(1).width, 144, 0.01);

  write_text("book.yaml", "page: {size: letter}\nsections: [count: 5]");
  ASSERT_EQ(run("build book.yaml --format png --dpi 50 -o pages").status, 0);
  EXPECT_EQ(png_size("pages/page-007.png"), (GridSize{425, 550}));
  write_text("book.yaml", "page: {size: letter}\nsections: [count: 1]");
  ASSERT_EQ(run("build book.yaml --format png --dpi 50 -o pages").status, 0);
  EXPECT_FALSE(fs::exists("pages/page-003.png"));
  ASSERT_EQ(run("build book.yaml --format svg").status, 0);
  EXPECT_TRUE(contains(read_text_file("book/page-002.svg"), "height=\"792pt\""));
  ASSERT_EQ(run("preview book.yaml").status, 0);
  EXPECT_GT(png_size("book-preview.png").columns, png_size("book-preview.png").rows);
}

TEST_F(Commands, APngShowsWhatThePdfDoes) {
  const std::string job =
      "page: {size: letter}\nsections: [{age: 6, theme: rabbit, frame: hearts, grid: hex}]";
  build(job);
  build(job, {.output = "pages", .format = Format::kPng, .dpi = 144});
  const Raster pdf = Printout("book.pdf").raster(1, 144);
  const Surface png(cairo_image_surface_create_from_png("pages/page-001.png"));
  const auto* pixels =
      reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(png.get()));
  double both = 0;
  double either = 0;
  for (std::size_t i = 0; i < pdf.pixels.size(); ++i) {
    both += is_dark(pixels[i]) && is_dark(pdf.pixels[i]) ? 1 : 0;
    either += is_dark(pixels[i]) || is_dark(pdf.pixels[i]) ? 1 : 0;
  }
  EXPECT_GT(both / either, 0.85);
}

TEST_F(Commands, ALargeSvgDrawnInPiecesShowsWhatThePngDoes) {
  ASSERT_EQ(run("maze --seed 1 --size 220 --solution a.svg -o -").status, 0);
  ASSERT_EQ(run("maze --seed 1 --size 220 --solution a.png -o - --dpi 144").status, 0);
  EXPECT_GE(count_of(read_text_file("a.svg"), "<path"), 5);
  const Artwork svg = open_picture("a.svg").vector.value();
  const GridSize size = png_size("a.png");
  const Surface from_png = Surface(cairo_image_surface_create_from_png("a.png"));
  const Surface from_svg =
      rasterize({filled(Path().rect(svg.bounds), kWhite), svg}, svg.bounds, size.rows);
  const auto green_at = [](const Surface& surface, std::ptrdiff_t x, std::ptrdiff_t y) {
    return int{cairo_image_surface_get_data(
        surface.get())[y * cairo_image_surface_get_stride(surface.get()) + x * 4 + 1]};
  };
  // The two may differ by a pixel, and walls are eight apart.
  const auto unmatched = [&](const Surface& one, const Surface& other) {
    int count = 0;
    for (int y = 1; y < size.rows - 1; ++y) {
      for (int x = 1; x < size.columns - 2; ++x) {
        int darkest = 255;
        for (int near = 0; near < 9; ++near)
          darkest = std::min(darkest, green_at(other, x - 1 + near % 3, y - 1 + near / 3));
        if (green_at(one, x, y) < 64 && darkest > 192) ++count;
      }
    }
    return count;
  };
  EXPECT_EQ(unmatched(from_svg, from_png), 0);
  EXPECT_EQ(unmatched(from_png, from_svg), 0);
}

// Cairo 1.18 leaves out a stroke that is thinner than its tolerance.
TEST_F(Commands, AFineRoundMazeHasItsWallsInSvg) {
  ASSERT_EQ(run("maze --seed 1 --grid polar --size 80 -o a.svg").status, 0);
  const std::string svg = read_text_file("a.svg");
  EXPECT_GT(count_of(svg, " C ") + count_of(svg, " c"), 3000);
}

TEST_F(Commands, WatchFollowsRenamesErrorsAndPictures) {
  write_picture("cat.png", 50, 50, 0xFF, 0);
  const auto job = [](const std::string& caption, int count) {
    return fmt::format(
        "seed: random\nsections: [{{count: {}, caption: {}, start_picture: cat.png}}]", count,
        caption);
  };
  write_text("book.yaml", job("First", 3));
  Process watcher("build book.yaml --watch");
  watcher.next_line();
  const auto expect_built = [&](const std::string& caption, int made) {
    EXPECT_TRUE(contains(watcher.next_line(), fmt::format("({} made afresh)", made)));
    EXPECT_TRUE(contains(Printout("book.pdf").text(1), caption));
  };
  expect_built("First", 3);
  save_by_rename("book.yaml", job("Second", 3));
  expect_built("Second", 0);

  save_by_rename("book.yaml", job("Third", 0));
  EXPECT_TRUE(contains(watcher.next_line(), "error:"));
  watcher.next_line();
  watcher.next_line();
  EXPECT_TRUE(contains(Printout("book.pdf").text(1), "Second"));
  save_by_rename("book.yaml", job("Fourth", 4));
  expect_built("Fourth", 1);

  write_picture("new.png", 70, 70, 0xFF, 0x808080FF);
  fs::rename("new.png", "cat.png");
  expect_built("Fourth", 0);
  EXPECT_TRUE(contains(pdf_source("book.pdf"), "/Width 70"));
}

TEST_F(Commands, InitUsesTheLocalesPaperAndAFreshSeedAndNeverOverwrites) {
  EXPECT_TRUE(contains(run("init", "export LC_ALL=en_US.UTF-8").err, "puzzlebook build book.yaml"));
  const std::string first = read_text_file("book.yaml");
  EXPECT_EQ(run("init").status, 1);
  EXPECT_EQ(read_text_file("book.yaml"), first);
  EXPECT_EQ(read_job("book.yaml").page.size.value.width, inch(8.5));
  EXPECT_GE(read_job("book.yaml").seed.value, 100'000);
  fs::remove("book.yaml");
  run("init", "export LC_ALL=de_DE.UTF-8");
  EXPECT_EQ(read_job("book.yaml").page.size.value.width, mm(210));
}

TEST_F(Commands, BashCompletesCommandsFlagsAndValues) {
  write_text("complete.sh", run("manual bash").out +
                                "try() { COMP_WORDS=(puzzlebook \"$@\"); COMP_CWORD=$#; "
                                "_puzzlebook; echo \"${COMPREPLY[*]}\"; }\n"
                                "try bu; try build --wa; try maze --grid he; try list th");
  ASSERT_EQ(std::system("bash complete.sh >completed"), 0);
  EXPECT_EQ(read_text_file("completed"), "build\n--watch\nhex\nthemes\n");
}

class Example : public Workbench, public ::testing::WithParamInterface<std::string> {};

TEST_P(Example, InitWritesItAndItBuilds) {
  ASSERT_EQ(run("init " + GetParam()).status, 0);
  const Outcome built = run("build book.yaml -o out.pdf");
  ASSERT_EQ(built.status, 0) << built.err;
  EXPECT_FALSE(contains(built.err, "warning"));
  EXPECT_EQ(std::system("qpdf --check out.pdf >/dev/null"), 0);
}

INSTANTIATE_TEST_SUITE_P(All, Example, ::testing::ValuesIn(builtin_names("examples")),
                         [](const auto& example) { return example.param; });

}  // namespace
}  // namespace puzzlebook::testing
