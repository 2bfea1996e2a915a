// Arrows and pictures, found on the page by their colours: walls and arrows are blue, a theme's
// pictures black, and our own start and finish red and green.

#include <fmt/format.h>

#include <map>
#include <set>

#include "build/edition.hpp"
#include "kinds/kinds.hpp"
#include "kinds/maze/puzzle.hpp"

#include "core/union_find.hpp"
#include "host/disk.hpp"
#include "kinds/maze/grid/walk.hpp"
#include "support/paper.hpp"
#include "support/workbench.hpp"

namespace puzzlebook::testing {
namespace {

using Blob = std::vector<Point>;

bool is_blue(std::uint32_t pixel) { return (pixel & 255) > 200 && (pixel >> 8 & 255) < 170; }
bool is_green(std::uint32_t pixel) { return (pixel >> 8 & 255) > 200 && (pixel & 255) < 130; }
bool is_black(std::uint32_t pixel) { return (pixel & 0x808080) == 0; }

std::vector<Blob> blobs_of(const Raster& page, bool (*test)(std::uint32_t)) {
  UnionFind groups(page.pixels.size());
  std::vector<int> found;
  for (int here = page.width + 1; here < std::ssize(page.pixels); ++here) {
    if (!test(page.pixels[here])) continue;
    found.push_back(here);
    for (const int back : {1, page.width - 1, page.width, page.width + 1}) {
      if (test(page.pixels[here - back])) groups.join(here, here - back);
    }
  }
  std::map<int, Blob> blobs;
  for (const int here : found) {
    const std::div_t at = std::div(here, page.width);
    blobs[groups.find(here)].push_back(Point{at.rem + 0.5, at.quot + 0.5} * (1 / page.per_point));
  }
  std::vector<Blob> all;
  all.reserve(blobs.size());
  for (auto& [root, blob] : blobs) all.push_back(std::move(blob));
  return all;
}

Point nearest(const Blob& blob, Point to) {
  return *std::min_element(blob.begin(), blob.end(), [&](Point a, Point b) {
    return dot(a - to, a - to) < dot(b - to, b - to);
  });
}

double distance(const Blob& small, const Blob& other) {
  double least = 1e9;
  for (std::size_t i = 0; i < small.size(); i += 1 + small.size() / 40)
    least = std::min(least, norm(nearest(other, small[i]) - small[i]));
  return least;
}

Blob pixels_of(const Raster& page, bool (*test)(std::uint32_t)) {
  Blob all;
  for (const Blob& blob : blobs_of(page, test)) all.insert(all.end(), blob.begin(), blob.end());
  return all;
}

class Markers : public Workbench {
 protected:
  void SetUp() override {
    for (const char* colour : {"red", "lime"}) {
      write_text(fmt::format("{}.svg", colour),
                 fmt::format("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 5 4'><rect "
                             "width='5' height='4' fill='{}'/></svg>",
                             colour));
    }
  }

  static Maze maze_of(const std::string& yaml) {
    Kept kept;
    const Edition edition = compose(parse_job(yaml), disk(), all_kinds(), {}, kept);
    return *dynamic_cast<const MazePuzzle&>(*edition.puzzles.front()).maze;
  }

  // A shape's pictures may have to stand off, outside a crevice.
  static void expect_at_openings(const std::string& keys, bool pictures_near) {
    SCOPED_TRACE(keys);
    const std::string job =
        "answers: false\npage: {size: a5, numbers: false}\nstyle: {wall_color: '#00f'}\n"
        "sections: [{caption: none, " +
        keys + "}]";
    const Entry entry = build(job).front();
    const Maze maze = maze_of(job);
    const Printout book("book.pdf");
    Raster page = book.raster(1, 200);
    for (const Word& word : book.words(1))
      page.paint(word.box.inset(0, word.box.height * 0.15), 0xFFFFFFFF);
    const Transform to_page = fit(bounds_of(*maze.grid), entry.box);

    std::array<Blob, 2> arrows;
    const std::vector<Blob> blue = blobs_of(page, is_blue);
    for (const int i : {0, 1}) {
      const End& end = i == 0 ? maze.start : maze.finish;
      if (!end.opening) continue;
      Point door;
      Point post;
      std::tie(door, post) = std::visit(
          [&](const auto& grid) {
            return std::pair(
                to_page(middle_of(grid, {end.cell, end.opening.value_or(0)})),
                to_page(grid.position(grid.corner(end.cell, end.opening.value_or(0)))));
          },
          *maze.grid);
      // An arrow that touched a wall would be one piece with it, and hold a corner.
      const auto is_wall = [&](const Blob& blob) {
        return blob.size() > 2600 || std::visit(
                                         [&](const auto& grid) {
                                           for (Cell cell = 0; cell < grid.cells(); ++cell) {
                                             for (int side = 0; side < grid.degree(cell); ++side) {
                                               const Point corner =
                                                   to_page(grid.position(grid.corner(cell, side)));
                                               if (norm(nearest(blob, corner) - corner) < 0.5)
                                                 return true;
                                             }
                                           }
                                           return false;
                                         },
                                         *maze.grid);
      };
      double least = 1e9;
      for (const Blob& blob : blue) {
        const Point near = nearest(blob, door);
        const bool outside = std::visit(
            [&](const auto& grid) {
              return dot(near - door, outward(grid, {end.cell, end.opening.value_or(0)})) > 0;
            },
            *maze.grid);
        if (norm(near - door) >= least || !outside || is_wall(blob)) continue;
        least = norm(near - door);
        arrows[i] = blob;
      }
      ASSERT_LT(least, mm(2.5) + 2 * norm(post - door)) << "no arrow at end " << i;
      EXPECT_GT(arrows[i].size(), 25) << "a speck";
      const Point near = nearest(arrows[i], door);
      for (int step = 0; step < (least - 0.8) * 4; ++step)
        ASSERT_FALSE(is_blue(page.at(door + unit(near - door) * (step / 4.0)))) << "a wall between";
    }
    EXPECT_TRUE(arrows[0].empty() || arrows[0] != arrows[1]);

    const bool themed = contains(keys, "theme");
    for (const int i : {0, 1}) {
      const Blob picture = pixels_of(page, themed ? is_black : i == 0 ? is_red : is_green);
      ASSERT_FALSE(picture.empty());
      for (const Point pixel : picture) {
        for (const Point off : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
          ASSERT_FALSE(is_blue(page.at(pixel + off * 0.8))) << "a picture touches";
      }
      if (arrows[i].empty() || !pictures_near) continue;
      const double own = distance(arrows[i], picture);
      EXPECT_LT(own, mm(themed ? 12 : 6)) << "end " << i;
      EXPECT_TRUE(themed || arrows[1 - i].empty() || own < distance(arrows[1 - i], picture) + 1)
          << "end " << i;
    }
  }
};

TEST_F(Markers, StandAtAFarthestEndOnAHoneycomb) {
  for (int seed = 0; seed < 20; ++seed)
    expect_at_openings(
        fmt::format("grid: hex, size: 14x18, finish: farthest, theme: rabbit, seed: {}", seed),
        true);
}

TEST_F(Markers, StandAtTheirOwnOpeningsForEveryKindOfEndAndGrid) {
  const std::vector<std::string> places{
      "auto",   "top",      "bottom",   "left",     "right", "top-left", "bottom-right",
      "center", "farthest", "farthest", "farthest", "'1,4'", "'1,1'",    "'1,7'"};
  Random random(3);

  for (int i = 0; i < 160; ++i) {
    const std::string start = random.pick(places);
    const std::string finish = random.pick(places);
    const bool shaped = i % 4 == 3 && !contains(start + finish, ",");
    const std::string keys = fmt::format(
        "grid: {}, seed: {}, start: {}, finish: {}, {}, {}",
        tilings()[i / 4 % tilings().size()].name, i, start, finish,
        shaped ? "size: 18, shape: " + random.pick<std::string>({"heart", "cat", "star", "moon"})
               : random.pick<std::string>({"size: 7x8", "size: 13x16", "size: 16x9"}),
        i % 3 == 0 ? "theme: mixed" : "start_picture: red.svg, finish_picture: lime.svg");
    const std::string faults = faults_of("page: {size: a5}\nsections: [{" + keys + "}]");
    // A round maze has its first cell in the middle.
    const bool may_meet = start == finish || (contains(keys, "polar") && contains(keys, "'1,1'") &&
                                              contains(keys, "center"));
    if (may_meet && !faults.empty()) {
      EXPECT_TRUE(contains(faults, "on the same cell")) << faults;
    } else {
      expect_at_openings(keys, !shaped);
    }
  }
}

}  // namespace
}  // namespace puzzlebook::testing
