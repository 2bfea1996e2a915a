#include "kinds/maze/difficulty/shaping.hpp"

#include <numeric>

#include "kinds/maze/difficulty/tree.hpp"

namespace puzzlebook {
namespace {

// How far from the outline the solution keeps on average, against the maze's cells at large.
constexpr double kLeastInland = 0.95;

// What each fault adds to a maze's miss, in cells of effort. Seeds depend on every figure here.
constexpr double kPerCellOfLag = 0.5;
constexpr double kPerCellTooShort = 6;
constexpr double kPerMissingChoice = 0.04;  // of the target
constexpr double kPerCellAtTheRim = 0.2;    // of the target's root

// The search's work, in cells visited.
constexpr double kWorkPerCell = 600;  // and as much for each pair of cells, up to:
constexpr double kMostWorkForPairs = 40e6;
constexpr int kWorkToScore = 30;
constexpr int kWorkPerChoice = 25;

// How large a step back the search may take at first, as a share of the target, and at most.
constexpr double kSlack = 0.01;
constexpr double kSlackNearTheTop = 0.12;
constexpr double kNearTheTop = 0.9;  // effort for each cell
constexpr double kMostSlack = 20;
constexpr double kMostSlackTimesCells = 15'000;

// A step draws one of 64 lots, and the first of these that it is below says what to try.
enum Lot { kMoveStart = 1, kMoveFinish = 2, kBesideSolution = 4, kOnSolution = 10, kAnywhere = 64 };

// How many cells lie between each cell and the outline.
template <GridModel G>
std::vector<int> distances_inland(const G& grid) {
  std::vector<int> inland(grid.cells(), -1);
  std::vector<Cell> queue;
  const auto reach = [&](Cell cell, int distance) {
    if (inland[cell] >= 0) return;
    inland[cell] = distance;
    queue.push_back(cell);
  };
  for (Cell cell = 0; cell < grid.cells(); ++cell) {
    if (grid.outline(cell) != 0) reach(cell, 0);
  }
  for (std::size_t next = 0; next < queue.size();) {
    const Cell cell = queue[next++];
    for (const int side : each(grid.sides(cell))) reach(grid.across(cell, side), inland[cell] + 1);
  }
  return inland;
}

template <GridModel G>
class Search {
 public:
  Search(const G& grid, Maze& maze, const Aim& aim, const Leeway& leeway, Random& random)
      : grid_(grid),
        maze_(maze),
        aim_(aim),
        leeway_(leeway),
        random_(random),
        tree_(grid, maze.passages, maze.start.cell),
        on_path_(grid.cells()),
        inland_(distances_inland(grid)),
        usual_inland_(std::accumulate(inland_.begin(), inland_.end(), 0.0) / grid.cells()) {}

  void run() {
    const double cells = grid_.cells();
    const double budget =
        std::min(cells * cells * kWorkPerCell, kMostWorkForPairs) + cells * kWorkPerCell;
    // Only an aim near the top needs much slack, which also wears away the algorithm's texture.
    const double target = aim_.effort.value_or(0);
    const double most_slack =
        std::min({target * (target > kNearTheTop * cells ? kSlackNearTheTop : kSlack), kMostSlack,
                  kMostSlackTimesCells / cells});
    Miss now = measure();
    adopt_path();
    struct Best {
      Maze maze;
      double miss;
    } best{maze_, now.total};
    while (!now.near_enough) {
      const double left = 1 - static_cast<double>(tree_.work() + work_) / budget;
      if (left <= 0) break;
      const End start = maze_.start;
      const End finish = maze_.finish;
      if (!step()) continue;
      if (is_futile(now)) {
        tree_.undo();
        continue;
      }
      tree_.carry_up();
      const Miss tried = measure();
      // Small steps back are taken early on, to get out of dead ends of the search itself.
      if (tried.total < now.total + most_slack * left * left * random_.fraction() ||
          tried.near_enough || (tried.total == now.total && !aim_.effort)) {
        // Only a small maze wanders far enough for its best state to be worth a copy.
        if (cells <= 150 && tried.total < best.miss) best = {maze_, tried.total};
        now = tried;
        adopt_path();
        tree_.keep();
      } else {
        maze_.start = start;
        maze_.finish = finish;
        tree_.undo();
      }
    }
    if (!now.near_enough && best.miss < now.total) maze_ = std::move(best.maze);
  }

 private:
  struct Miss {
    double total = 0;
    bool near_enough = false;
    bool too_easy = false;
  };

  void adopt_path() {
    for (const Cell cell : path_) on_path_[cell] = 0;
    path_.swap(tried_path_);
    for (const Cell cell : path_) on_path_[cell] = 1;
  }

  // Most swaps stay inside one wrong turn, and change only its depth. Those need no scoring.
  bool is_futile(const Miss& now) const {
    const auto [top, gain] = tree_.change();
    return top != kNoCell && on_path_[top] == 0 &&
           (!aim_.effort || (now.too_easy ? gain <= 0 : gain >= 0));
  }

  bool step() {
    ++work_;
    const int lot = random_.below(kAnywhere);
    if (lot < kMoveFinish) {
      const std::vector<End>& ends = lot < kMoveStart ? leeway_.start : leeway_.finish;
      if (ends.empty()) return false;
      const End& end = random_.pick(ends);
      if (end.cell == maze_.start.cell || end.cell == maze_.finish.cell) return false;
      (lot < kMoveStart ? maze_.start : maze_.finish) = end;
      if (lot < kMoveStart) tree_.move_root(end.cell);
      return true;
    }
    // Walls beside the solution decide the choices; the others, how much lies behind each.
    Cell cell = lot < kOnSolution ? random_.pick(path_) : random_.below(grid_.cells());
    if (lot < kBesideSolution && grid_.sides(cell) != 0) {
      cell = grid_.across(cell, random_side(grid_, grid_.sides(cell), random_));
    }
    const Sides walls = grid_.sides(cell) & ~maze_.passages[cell];
    return walls != 0 && tree_.swap_wall({cell, random_side(grid_, walls, random_)}, random_);
  }

  Miss measure() {
    tree_.trace(maze_.finish.cell, tried_path_);
    const Travel travel =
        expected_travel(grid_, maze_.passages.data(), tried_path_,
                        [&](Cell cell, int side) { return tree_.depth(grid_.across(cell, side)); });
    work_ += kWorkPerChoice * travel.choices + kWorkToScore;
    const int too_short =
        std::max(0, aim_.shortest_solution - static_cast<int>(tried_path_.size()));
    const int too_plain = std::max(0, aim_.fewest_choices - travel.choices);
    if (!aim_.effort) return {static_cast<double>(too_short), too_short == 0};
    const double target = *aim_.effort;
    const double off = std::abs(travel.easier() - target);
    // The harder direction counts a little, or it could never rise ahead of the easier one.
    const double lag = std::max(0.0, target - travel.harder());
    // Left alone, the search hides the solution along the outer wall, which a reader soon learns.
    std::int64_t inland = 0;
    for (const Cell cell : tried_path_) inland += inland_[cell];
    const double too_near_rim = std::max(0.0, kLeastInland * (usual_inland_ - 0.5) *
                                                      static_cast<double>(tried_path_.size()) -
                                                  static_cast<double>(inland)) /
                                (usual_inland_ + 1);
    return {off + kPerCellOfLag * lag + kPerCellTooShort * too_short +
                kPerMissingChoice * target * too_plain +
                kPerCellAtTheRim * std::sqrt(target) * too_near_rim,
            off <= std::max(kEffortTolerance * target, 0.5) && too_short == 0 && too_plain == 0 &&
                too_near_rim < 1,
            travel.easier() < target};
  }

  const G& grid_;
  Maze& maze_;
  const Aim& aim_;
  const Leeway& leeway_;
  Random& random_;
  Tree<G> tree_;
  std::vector<std::uint8_t> on_path_;
  std::vector<int> inland_;
  double usual_inland_;
  std::vector<Cell> path_;
  std::vector<Cell> tried_path_;
  std::int64_t work_ = 0;
};

}  // namespace

Aim aim_for(const MazeSpec& spec, int cells) {
  Aim aim{.shortest_solution = spec.shortest_solution};
  if (!spec.level) return aim;
  aim.effort = target_effort(*spec.level, cells);
  // Without these floors an easy maze becomes a bare corridor, and a hard one a single lucky guess.
  const double span = std::sqrt(cells);
  const double rise = (*spec.level - kEasiest) / (kHardest - kEasiest);
  aim.fewest_choices = static_cast<int>((span - 1) * (0.2 + 0.1 * rise));
  aim.shortest_solution = std::max(aim.shortest_solution,
                                   static_cast<int>(span * (1 + rise * std::min(3.0, span / 8))));
  return aim;
}

void shape_to(Maze& maze, const Aim& aim, const Leeway& leeway, Random& random) {
  const std::shared_ptr<const Grid> grid = maze.grid;
  std::visit([&](const auto& model) { Search(model, maze, aim, leeway, random).run(); }, *grid);
}

void mirror_at_random(Maze& maze, Random& random) {
  const auto* grid = std::get_if<SquareGrid>(maze.grid.get());
  if (grid == nullptr || random.below(2) == 0) return;
  const int columns = grid->size().columns;
  for (auto row = maze.passages.begin(); row != maze.passages.end(); row += columns)
    std::reverse(row, row + columns);
  constexpr Sides kLevel = only(SquareGrid::kLeft) | only(SquareGrid::kRight);
  for (Sides& sides : maze.passages) sides ^= count(sides & kLevel) == 1 ? kLevel : 0;
}

void vary(Maze& maze, Random& random) {
  std::visit(
      [&](const auto& grid) {
        Tree tree(grid, maze.passages, 0);
        for (int tries = 8 + random.below(120); tries > 0; --tries) {
          const Cell cell = random.below(grid.cells());
          tree.swap_wall({cell, random.below(grid.degree(cell))}, random);
          tree.keep();
        }
      },
      *maze.grid);
}

}  // namespace puzzlebook
