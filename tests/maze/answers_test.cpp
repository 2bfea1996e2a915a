// The key, proved from the paper alone.

#include <fmt/format.h>

#include <set>

#include "core/words.hpp"
#include "puzzlebook/grid/tiling.hpp"
#include "support/paper.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {

// Places are in half cells: a cell's centre is at two odd numbers, and a wall at an odd and an
// even.
using Spot = std::pair<int, int>;

Point on_page(const Rect& box, GridSize size, Spot spot) {
  return {box.x + box.width * spot.first / (2 * size.columns),
          box.y + box.height * spot.second / (2 * size.rows)};
}

// Reads the walls from the puzzle's pixels, and finds the way between its two openings.
std::vector<Spot> solve_from_pixels(Raster& page, const Entry& maze) {
  const int right = 2 * maze.size.columns;
  const int bottom = 2 * maze.size.rows;
  const auto open = [&](Spot spot) {
    const auto [x, y] = spot;
    return x >= 0 && y >= 0 && x <= right && y <= bottom && (x % 2 != 0 || y % 2 != 0) &&
           !is_dark(page.at(on_page(maze.box, maze.size, spot)));
  };
  std::vector<Spot> openings;
  for (int x = 0; x <= right; ++x) {
    for (int y = 0; y <= bottom; ++y) {
      if ((x % right == 0 || y % bottom == 0) && open({x, y})) openings.emplace_back(x, y);
    }
  }
  if (openings.size() != 2) return {};
  std::map<Spot, Spot> came_from{{openings[0], openings[0]}};
  std::vector<Spot> queue{openings[0]};
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const auto [x, y] = queue[i];
    for (const Spot& next : {Spot{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}}) {
      if (open(next) && came_from.emplace(next, queue[i]).second) queue.push_back(next);
    }
  }
  if (!came_from.contains(openings[1])) return {};
  std::vector<Spot> way;
  for (Spot spot = came_from[openings[1]]; spot != openings[0]; spot = came_from[spot])
    way.push_back(spot);
  return way;
}

bool key_is_right(Raster& puzzle, Raster& key, const Entry& maze) {
  const std::vector<Spot> way = solve_from_pixels(puzzle, maze);
  std::set<Spot> drawn;
  for (int x = 1; x < 2 * maze.size.columns; ++x) {
    for (int y = 1; y < 2 * maze.size.rows; ++y) {
      const std::uint32_t pixel = key.at(on_page(maze.answer_box, maze.size, {x, y}));
      if (is_red(pixel)) drawn.emplace(x, y);
      const bool wall_place = (x + y) % 2 != 0;
      if (wall_place && is_dark(pixel) != is_dark(puzzle.at(on_page(maze.box, maze.size, {x, y}))))
        return false;
    }
  }
  return !way.empty() && drawn == std::set(way.begin(), way.end());
}

using Key = Workbench;

TEST_F(Key, IsExactlyThePathThatThePrintedWallsAllow) {
  const std::vector<Entry> mazes = build(
      "title: T\nmaze: {algorithm: [stalkself, division, backtracker]}\nsections:\n- {count: 6, "
      "per_page: 4, size: [1x1, 1x9, 2x2, 9x2, 3x30, 7x9]}\n"
      "- {count: 3, size: 15x20, start: left, finish: top-right}\n- {count: 3, size: 30x40, "
      "difficulty: hard}\n- {age: 5, theme: space}");
  const Printout book("book.pdf");
  for (const Entry& maze : mazes) {
    Raster puzzle = book.raster(maze.page, 150);
    Raster key = book.raster(maze.answer_page, 200);
    EXPECT_TRUE(key_is_right(puzzle, key, maze)) << "maze " << maze.number;
    EXPECT_EQ(solve_from_pixels(puzzle, maze).size(), 2 * maze.solution_length - 1);
    EXPECT_EQ(puzzle.pieces(maze.box, is_red), 0);
    EXPECT_NEAR(maze.box.width / maze.size.columns, maze.box.height / maze.size.rows, 0.02);
    EXPECT_TRUE(
        contains(book.text(maze.page), fmt::format("Answer on page {} ", maze.answer_page)) ||
        maze.number <= 6);
    EXPECT_TRUE(contains(book.text(maze.answer_page), fmt::format("Maze {} ", maze.number)));
    EXPECT_TRUE(contains(book.text(maze.answer_page), fmt::format("page {} ", maze.page)));
  }
}

TEST_F(Key, ThatProofFailsIfAWallOrAStepIsWrong) {
  const Entry maze = build("sections: [size: 10x12]").front();
  const Printout book("book.pdf");
  Raster puzzle = book.raster(maze.page, 100);
  Raster key = book.raster(maze.answer_page, 100);
  ASSERT_TRUE(key_is_right(puzzle, key, maze));
  const Spot step = solve_from_pixels(puzzle, maze).at(5);

  Raster walled = puzzle;
  walled.paint(Rect::around(on_page(maze.box, maze.size, step), {4, 4}), 0xFF000000);
  EXPECT_FALSE(key_is_right(walled, key, maze));
  Raster broken = key;
  broken.paint(Rect::around(on_page(maze.answer_box, maze.size, step), {4, 4}), 0xFFFFFFFF);
  EXPECT_FALSE(key_is_right(puzzle, broken, maze));
}

TEST_F(Key, NoSolutionHidesInAFileOfPuzzles) {
  build("answers: {file: key.pdf}\nsections: [count: 2]");
  const std::string red = "0.898039 0.223529 0.207843 RG";
  EXPECT_EQ(count_of(pdf_source("book.pdf"), red), 0);
  EXPECT_GT(count_of(pdf_source("key.pdf"), red), 0);
  EXPECT_EQ(count_of(pdf_source("book.pdf"), "/GoToR"), 2);
}

void expect_two_pieces_and_one_line(const std::string& flags) {
  SCOPED_TRACE(flags);
  ASSERT_EQ(
      run("maze --seed 3 --markers none --width 150mm -o maze.pdf --solution key.pdf " + flags)
          .status,
      0);
  const Raster maze = Printout("maze.pdf").raster(1, 150);
  const Raster key = Printout("key.pdf").raster(1, 150);
  const Rect all{0, 0, 1e4, 1e4};
  EXPECT_EQ(maze.pieces(all, is_dark), 2);
  EXPECT_EQ(key.pieces(all, is_red), 1);
  Raster line = key;
  int crossings = 0;
  for (std::size_t i = 0; i < key.pixels.size(); ++i) {
    crossings += is_red(key.pixels[i]) && is_dark(maze.pixels[i]) ? 1 : 0;
    if (!is_red(key.pixels[i])) line.pixels[i] = 0xFFFFFFFF;
  }
  EXPECT_EQ(crossings, 0);
  EXPECT_GT(std::max(line.ink().width / maze.ink().width, line.ink().height / maze.ink().height),
            0.7);
}

TEST_F(Key, OnEveryGridTheWallsAreTwoPiecesAndTheKeyOneLineBetweenThem) {
  for (const Tiling& tiling : tilings()) {
    for (const char* walls : {"line", "rounded", "tube"})
      expect_two_pieces_and_one_line(
          fmt::format("--size 10 --grid {} --walls {}", tiling.name, walls));
  }
}

TEST_F(Key, AndSoInShapes) {
  for (const char* shape : {"heart", "cat", "star --grid hex", "🐘", "'{text: HI}'",
                            "fish --grid triangle", "diamond --grid polar --size 14"}) {
    expect_two_pieces_and_one_line(fmt::format("--shape {}", shape));
  }
}

TEST_F(Key, BreaksOnlyWhereItPassesUnderABridge) {
  const Entry maze =
      build("answers: {per_page: 1}\nsections: [{size: 15, weave: 100%, difficulty: hard}]")
          .front();
  const Raster key = Printout("book.pdf").raster(maze.answer_page, 100);
  Raster probe = key;
  int tunnels = 0;
  for (int x = 3; x < 29; x += 2) {
    for (int y = 3; y < 29; y += 2) {
      const auto red = [&](double dx, double dy) {
        return is_red(probe.at(on_page(maze.answer_box, maze.size, {x, y}) +
                               Point{dx, dy} * (maze.answer_box.width / 15)));
      };
      for (const Point way : {Point{1, 0}, Point{0, 1}}) {
        tunnels += red(0.62 * way.x, 0.62 * way.y) && red(-0.62 * way.x, -0.62 * way.y) &&
                           !red(0.33 * way.x, 0.33 * way.y)
                       ? 1
                       : 0;
      }
    }
  }
  EXPECT_GT(tunnels, 0);
  EXPECT_EQ(key.pieces(maze.answer_box, is_red), tunnels + 1);
}

TEST_F(Key, TheWaveShowsItsNumbersWhereTheyCanBeRead) {
  const std::vector<Entry> mazes =
      build("answers: {style: wave, per_page: 1}\nsections: [size: 8, size: 90]");
  const Printout book("book.pdf");
  const std::string numbers = " " + book.text(mazes[0].answer_page);
  for (int number = 0; number < mazes[0].solution_length; ++number)
    EXPECT_TRUE(contains(numbers, fmt::format(" {} ", number))) << number;
  EXPECT_LT(book.words(mazes[1].answer_page).size(), 10);
  Raster shaded = book.raster(mazes[1].answer_page, 150);
  std::set<std::uint32_t> shades;
  for (int cell = 0; cell < 8100; ++cell)
    shades.insert(
        shaded.at(on_page(mazes[1].answer_box, {90, 90}, {cell % 90 * 2 + 1, cell / 90 * 2 + 1})));
  EXPECT_GE(shades.size(), 16);
}

// The items in the maze's cells, which are then painted out.
std::map<Spot, Word> take_items(const Printout& book, const Entry& maze, Raster& puzzle) {
  std::map<Spot, Word> items;
  for (const Word& word : book.words(maze.page)) {
    const Point at = word.box.centre() - maze.box.origin();
    if (!maze.box.overlaps(Rect::around(word.box.centre(), {1, 1}))) continue;
    const Spot cell{static_cast<int>(at.x / maze.box.width * maze.size.columns) * 2 + 1,
                    static_cast<int>(at.y / maze.box.height * maze.size.rows) * 2 + 1};
    items[cell] = word;
    puzzle.paint(Rect::around(on_page(maze.box, maze.size, cell), {4, 4}), 0xFFFFFFFF);
  }
  return items;
}

TEST_F(Key, TheItemsOnTheSolutionSpellTheWord) {
  for (const auto& [typed, spelt] : {std::pair{"GARDEN", "GARDEN"},
                                     {"2 4 6 8 10", "246810"},
                                     {"ЁЖИК", "ЁЖИК"},
                                     {"HAPPY BIRTHDAY", "HAPPYBIRTHDAY"}}) {
    const Entry maze =
        build(
            fmt::format("sections: [{{size: 8x9, start: bottom, finish: top, spell: {}}}]", typed))
            .front();
    const Printout book("book.pdf");
    Raster puzzle = book.raster(maze.page, 100);
    std::map<Spot, Word> items = take_items(book, maze, puzzle);
    std::vector<Spot> way = solve_from_pixels(puzzle, maze);
    ASSERT_FALSE(way.empty());
    if (way.front().second < way.back().second) std::reverse(way.begin(), way.end());
    std::string met;
    const std::size_t all_items = items.size();
    for (const Spot& spot : way) met += items[spot].text;
    EXPECT_EQ(met, spelt);
    EXPECT_GT(all_items, code_points(spelt).size()) << "no decoys";
    EXPECT_TRUE(contains(book.text(maze.answer_page), split(typed, ' ').back()));
  }
}

TEST_F(Key, AHiddenPictureIsWhatThePrintedSolutionCovers) {
  const Entry maze = build("sections: [{size: 30, reveal: circle}]").front();
  Raster puzzle = Printout("book.pdf").raster(maze.page, 120);
  const auto in_circle = [](Spot spot) {
    return norm({spot.first - 30.0, spot.second - 30.0}) < 30 * 0.86;
  };
  double picture = 0;
  for (int cell = 0; cell < 900; ++cell)
    picture += in_circle({cell % 30 * 2 + 1, cell / 30 * 2 + 1}) ? 1 : 0;
  const std::vector<Spot> way = solve_from_pixels(puzzle, maze);
  const auto inside = std::count_if(way.begin(), way.end(), [&](Spot spot) {
    return spot.first * spot.second % 2 != 0 && in_circle(spot);
  });
  EXPECT_GE(inside, 0.9 * picture);
  EXPECT_GE(inside, 0.8 * maze.solution_length);
}

TEST_F(Key, OfAWorksheetIsHeadedBySectionAndCitesWhatTheSheetShows) {
  const std::vector<Entry> mazes = build(
      "template: worksheet\nmaze: {size: 6}\nsections:\n- {title: Owls, names: [Ada, Sam, Sam, "
      "Bo]}\n"
      "- {title: Foxes, names: [Ada, Cy, Di]}\n- {title: Extra}");
  const Printout sheets("book.pdf");
  const Printout key("book-answers.pdf");
  ASSERT_EQ(key.pages(), 1);
  EXPECT_FALSE(contains(key.text(1), "page"));
  std::set<std::string> labels;
  for (const Entry& maze : mazes) {
    const Rect above{maze.answer_box.x - 12, maze.answer_box.y - 36, maze.answer_box.width + 12,
                     36};
    std::string label;
    Word heading;
    for (const Word& word : key.words(1)) {
      const bool title = word.text == "Owls" || word.text == "Foxes" || word.text == "Extra";
      if (title && word.box.y < above.bottom() && word.box.x < above.right() &&
          word.box.y >= heading.box.y)
        heading = word;
      if (title || word.text == "·" || !above.overlaps(Rect::around(word.box.centre(), {1, 1})))
        continue;
      label += word.text + " ";
      EXPECT_TRUE(contains(sheets.text(maze.page), word.text + " ")) << word.text;
    }
    EXPECT_TRUE(labels.insert(label).second) << label;
    EXPECT_TRUE(!heading.text.empty() && contains(sheets.text(maze.page), heading.text)) << label;
  }
}

TEST_F(Key, WithLoopsEveryWayThroughSpellsTheWord) {
  const std::vector<Entry> mazes = build(
      "maze: {size: 8x8, spell: HAT, loops: 0.3, difficulty: medium}\nanswers: false\nsections:\n"
      "- seed: 34\n- {count: 12, loops: [0.3, 1, 0.6], start: top, finish: [bottom, left]}");
  const Printout book("book.pdf");
  for (const Entry& maze : mazes) {
    Raster puzzle = book.raster(maze.page, 60);
    std::map<Spot, Word> items = take_items(book, maze, puzzle);
    const std::vector<Spot> way = solve_from_pixels(puzzle, maze);
    ASSERT_FALSE(way.empty());
    std::set<Spot> passed;
    std::set<std::string> spelt;
    const std::function<void(Spot, std::string)> walk = [&](Spot spot, std::string met) {
      const auto [x, y] = spot;
      if (x < 1 || y < 1 || x > 15 || y > 15 || (x % 2 == 0 && y % 2 == 0) ||
          is_dark(puzzle.at(on_page(maze.box, maze.size, spot))) || !passed.insert(spot).second)
        return;
      met += items[spot].text;
      if (spot == way.back()) {
        spelt.insert(met == "TAH" ? "HAT" : met);
      } else {
        for (const Spot& next : {Spot{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}})
          walk(next, met);
      }
      passed.erase(spot);
    };
    walk(way.front(), "");
    EXPECT_EQ(spelt, std::set<std::string>{"HAT"}) << "maze " << maze.number;
    EXPECT_GT(maze.passages, maze.cells - 1) << "no loops";
  }
}

TEST_F(Key, ItemsToSpellAreLargeEnoughToRead) {
  for (const auto& [keys, least] : {std::pair{"spell: 100 200 300, age: adult", 8.0},
                                    {"spell: 98 99 mum, per_page: 4", 8.0},
                                    {"spell: WOW, age: 12", 14.0},
                                    {"spell: 1000 2000, age: 9, grid: hex", 14.0}}) {
    const Entry maze = build(fmt::format("sections: [{{{}}}]", keys)).front();
    const Printout book("book.pdf");
    Raster puzzle = book.raster(maze.page, 20);
    const std::map<Spot, Word> items = take_items(book, maze, puzzle);
    EXPECT_GE(items.size(), 4);
    for (const auto& [cell, word] : items) EXPECT_GE(word.size, least - 0.01) << keys;
  }
  EXPECT_TRUE(
      contains(faults_of("sections: [{spell: 100 200 300, size: 45x58}]"), "items to spell need"));
}

}  // namespace
}  // namespace puzzlebook::testing
