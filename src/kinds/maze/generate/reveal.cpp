// A first path from start to finish is bent, a few cells at a time, until it fills the picture.
// That works on any grid, and leaves the same wiggles as a random walk, which hides the picture.

#include <algorithm>

#include "kinds/maze/generate/ends.hpp"
#include "kinds/maze/generate/rework.hpp"
#include "kinds/maze/generate/wave.hpp"
#include "kinds/maze/grid/mask.hpp"

namespace puzzlebook {
namespace {

// What a cell is worth to the path.
constexpr int kPicture = 3;
constexpr int kCauseway = 1;
constexpr int kBlank = -2;

class Snake {
 public:
  Snake(const PolygonGrid& grid, const std::vector<Cell>& path)
      : grid_(grid), first_(path.front()), next_(grid.cells(), kFree) {
    for (std::size_t i = 0; i < path.size(); ++i) {
      next_[path[i]] = i + 1 < path.size() ? path[i + 1] : kNoCell;
    }
  }

  // Replaces a few cells after `from` by a random detour, if that is worth `least_gain` or more.
  void bend(Cell from, const std::vector<int>& worth, int least_gain, Random& random) {
    if (next_[from] < 0) return;
    int gain = 0;
    dropped_.clear();
    Cell to = next_[from];
    for (int drop = random.below(4); drop > 0 && next_[to] != kNoCell; --drop, to = next_[to]) {
      dropped_.push_back(to);
      gain -= worth[to];
    }
    detour_.clear();
    for (Cell cell = from;;) {
      const bool arrived = sides_where(grid_, cell, [&](Cell next) { return next == to; }) != 0;
      if (arrived && gain >= least_gain && detour_ != dropped_) break;
      const Sides free = sides_where(grid_, cell, [&](Cell next) {
        return next_[next] == kFree &&
               std::find(detour_.begin(), detour_.end(), next) == detour_.end();
      });
      if (free == 0 || detour_.size() == 5) return;
      cell = grid_.across(cell, random_side(grid_, free, random));
      detour_.push_back(cell);
      gain += worth[cell];
    }
    // A packed path runs straight more often than the maze around it, which would show.
    if (gain == 0 && straights(from, detour_, to) > straights(from, dropped_, to) &&
        random.below(8) != 0)
      return;
    for (const Cell cell : dropped_) next_[cell] = kFree;
    for (const Cell cell : detour_) from = next_[from] = cell;
    next_[from] = to;
  }

  std::vector<Cell> cells() const {
    std::vector<Cell> path;
    for (Cell cell = first_; cell != kNoCell; cell = next_[cell]) path.push_back(cell);
    return path;
  }

 private:
  static constexpr Cell kFree = -2;

  // How many cells are passed straight through, from `from` by way of `between` to the one after
  // `to`.
  int straights(Cell from, const std::vector<Cell>& between, Cell to) const {
    int count = 0;
    Point here = grid_.centre(from);
    Point way;
    const auto go = [&](Cell cell) {
      const Point step = grid_.centre(cell) - here;
      count += dot(step - way, step - way) < 1e-6 ? 1 : 0;
      here = here + step;
      way = step;
    };
    for (const Cell cell : between) go(cell);
    go(to);
    if (next_[to] != kNoCell) go(next_[to]);
    return count;
  }

  const PolygonGrid& grid_;
  Cell first_;
  std::vector<Cell> next_;
  std::vector<Cell> dropped_;
  std::vector<Cell> detour_;
};

// The path from `from` to `to` that has the fewest cells outside the picture.
std::vector<Cell> path_through(const PolygonGrid& grid, const std::vector<bool>& picture, Cell from,
                               Cell to) {
  std::vector<Cell> came_from(grid.cells(), kNoCell);
  came_from[to] = to;
  for (std::vector<Cell> front{to}, later; came_from[from] == kNoCell;
       front = std::exchange(later, {})) {
    for (std::size_t i = 0; i < front.size(); ++i) {
      const Cell cell = front[i];
      for (const int side : each(grid.sides(cell))) {
        const Cell next = grid.across(cell, side);
        if (came_from[next] != kNoCell) continue;
        came_from[next] = cell;
        (picture[next] ? front : later).push_back(next);
      }
    }
  }
  std::vector<Cell> path{from};
  while (path.back() != to) path.push_back(came_from[path.back()]);
  return path;
}

std::vector<Cell> fill_picture(const PolygonGrid& grid, const std::vector<bool>& picture,
                               const Maze& maze, Random& random) {
  const std::vector<Cell> first = path_through(grid, picture, maze.start.cell, maze.finish.cell);
  // A part that the path misses needs a causeway wide enough to go there and back.
  std::vector<bool> reached = picture;
  for (const Cell cell : first) reached[cell] = true;
  std::vector<int> worth(grid.cells(), kBlank);
  for (const Cell link : links_between_parts(grid, reached)) {
    worth[link] = kCauseway;
    for (const int side : each(grid.sides(link))) worth[grid.across(link, side)] = kCauseway;
  }

  for (Cell cell = 0; cell < grid.cells(); ++cell) {
    if (picture[cell]) worth[cell] = kPicture;
  }

  Snake snake(grid, first);
  const int rounds = 500 + static_cast<int>(20 * std::sqrt(grid.cells()));
  for (int round = 0; round < rounds; ++round) {
    // Now and then a loss is taken, to squeeze through a neck. The last rounds take none, and
    // draw the path back from causeways that it did not need.
    const bool settling = round > rounds * 4 / 5;
    if (round == rounds * 9 / 10) std::replace(worth.begin(), worth.end(), kCauseway, kBlank);
    for (const Cell cell : snake.cells()) {
      snake.bend(cell, worth, settling || random.below(24) != 0 ? 0 : -2 * kPicture, random);
    }
  }
  return snake.cells();
}

// Empty if none of that many tries covers 90% of the picture with 80% of the path inside it.
std::vector<Cell> path_that_draws(const PolygonGrid& grid, const Silhouette& picture,
                                  const Maze& maze, int tries, Random& random) {
  const std::vector<bool> dark = picture_cells(grid, picture);
  const auto dark_cells = std::count(dark.begin(), dark.end(), true);
  for (; tries > 0; --tries) {
    std::vector<Cell> path = fill_picture(grid, dark, maze, random);
    const auto inside =
        std::count_if(path.begin(), path.end(), [&](Cell cell) { return dark[cell]; });
    if (inside * 10 >= dark_cells * 9 && inside * 10 >= std::ssize(path) * 8) return path;
  }
  return {};
}

}  // namespace

std::vector<bool> picture_cells(const PolygonGrid& grid, const Silhouette& picture) {
  constexpr double kShareOfMaze = 0.86;
  return covered_cells(grid, coverage(grid, picture, kShareOfMaze));
}

bool hides_readily(const MazeSpec& spec) {
  const MazeSpec plain{.size = spec.size, .grid = spec.grid, .reveal = spec.reveal};
  Maze maze{std::make_shared<const Grid>(make_grid(spec.grid, spec.size, nullptr))};
  maze.passages = backtracker(*maze.grid, plain.seed);
  Random random(plain.seed);
  place_ends(maze, plain, random);
  return !path_that_draws(as_polygons(*maze.grid), *spec.reveal, maze, 2, random).empty();
}

void hide_picture(Maze& maze, const Silhouette& picture, Random& random) {
  const PolygonGrid grid = as_polygons(*maze.grid);
  const std::vector<Cell> path =
      path_that_draws(grid, picture, maze, std::clamp(100'000 / grid.cells(), 4, 300), random);
  if (path.empty()) {
    throw Failure({}, "the solution cannot fill this picture between these two ends",
                  "choose a larger 'size' or a bolder picture, and leave 'start' and 'finish' out");
  }
  Passages fixed(grid.cells());
  for (std::size_t i = 0; i + 1 < path.size(); ++i) {
    open_door(grid, fixed.data(), {path[i], side_toward(grid, path[i], path[i + 1])});
  }
  // The old passages off the path come first, so that wrong turns are few and deep.
  for (Cell cell = 0; cell < grid.cells(); ++cell) {
    const Sides off_path = sides_where(grid, cell, [&](Cell next) { return fixed[next] == 0; });
    maze.passages[cell] &= fixed[cell] == 0 ? off_path : 0;
  }
  maze.passages = rebuilt_around(grid, std::move(fixed), maze.passages, random);
}

}  // namespace puzzlebook
