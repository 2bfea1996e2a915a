#include "kinds/maze/kind.hpp"

#include <fmt/format.h>

#include "kinds/maze/draw/figure.hpp"
#include "kinds/maze/sizing.hpp"

namespace puzzlebook {
namespace {

constexpr std::int64_t kMostBookCells = 50'000'000;

void count_cells(const Order& order, GridSize size, std::int64_t& cells) {
  cells += order.copy_of ? 0 : cells_against_limit(maze_of(order), size);
  if (cells > kMostBookCells) {
    throw Failure(
        order.at, fmt::format("this takes the book past the limit of {} cells", kMostBookCells),
        "split it into volumes; a cell of another grid, a shape or a weave counts as four");
  }
}

bool has_bridges(std::span<const Order* const> orders) {
  return std::any_of(orders.begin(), orders.end(),
                     [](const Order* order) { return maze_of(*order).spec.weave > 0; });
}

class MazeKind final : public Kind {
 public:
  MazeKind() : Kind({"maze", "mazes", maze_keys()}) {}

  void complete(Order& order, const Section& section, const Language& words) const override {
    complete_maze_order(order, section, words);
  }

  Requests request(const Toolkit& tools, std::span<const Order* const> orders,
                   const std::function<Placing(const Order&)>& placing_of,
                   const Workers& workers) const override {
    std::int64_t cells = 0;
    for (const Order* order : orders)
      count_cells(*order, maze_of(*order).size.value.value_or(GridSize{}), cells);
    Sizer sizer(tools);
    std::vector<SizedMaze> sized(orders.size());
    workers.run("Planning", orders.size(), [&](std::size_t i) {
      sized[i] = blaming(orders[i]->at,
                         [&] { return sizer.settle(maze_of(*orders[i]), placing_of(*orders[i])); });
    });
    check_walls(tools, orders, sized);
    cells = 0;
    Requests requests;
    for (std::size_t i = 0; i < orders.size(); ++i) {
      count_cells(*orders[i], sized[i].spec.size, cells);
      requests.push_back(request_maze(maze_of(*orders[i]), std::move(sized[i])));
    }
    return requests;
  }

  std::string instructions(const Language& words,
                           std::span<const Order* const> orders) const override {
    return words("maze_instructions") + (has_bridges(orders) ? "\n" + words("maze_bridges") : "");
  }

  void draw_example(const Toolkit& tools, std::span<const Order* const> orders, const Rect& box,
                    Page& page) const override {
    const MazeOrder order{.spec = {.size = {7, 6},
                                   .seed = 4,
                                   .start = {{Place::kTopLeft}},
                                   .finish = {{Place::kBottomRight}},
                                   .weave = has_bridges(orders) ? 1.0 : 0}};
    const MazePuzzle example(order.spec);
    MazeSlot slot = maze_slot(tools, order, divide(tools, {}, box, Role::kPuzzle, Label::kWithout));
    if (slot.arrow > 0) slot.word = std::max(tools.type.smallest(), slot.label_size());
    MazeFigure figure = fit_figure(tools, order, example, slot);
    figure.slot.role = Role::kAnswer;
    figure.draw(tools, page);
  }

  void draw_emblem(const Toolkit& tools, std::uint64_t seed, const Rect& box,
                   Page& page) const override {
    const auto maze = std::make_shared<const Maze>(make_maze({.size = {7, 7},
                                                              .algorithm = "backtracker",
                                                              .grid = "polar",
                                                              .seed = seed,
                                                              .start = {{Place::kTop}},
                                                              .finish = {{Place::kCenter}}}));
    const Transform transform = fit(bounds_of(*maze->grid), box.inset(box.height * 0.02));
    const WallLook look{.walls = Walls::kRounded,
                        .wall = std::max(transform.scale * 0.2, tools.thinnest_line())};
    page.stamps.push_back(
        stamp_walls(maze, look, transform.scale, tools.ink(style_of(tools).wall_color.value))
            .at(transform));
    page.ink.emplace_back(filled(Path().star(transform(Point{0, 0.06}), transform.scale * 0.8),
                                 tools.ink({1, 0.74, 0.15})));
  }

  Placement pattern(std::uint64_t seed, const Rect& area, double pitch,
                    Color color) const override {
    const GridSize size{static_cast<int>(area.width / pitch) + 3,
                        static_cast<int>(area.height / pitch) + 3};
    const auto maze = std::make_shared<const Maze>(
        make_maze({.size = size, .algorithm = "backtracker", .seed = seed}));
    return stamp_walls(maze, {.walls = Walls::kRounded, .wall = pitch * 0.26}, pitch, color)
        .at(centred(bounds_of(*maze->grid), area.centre(), pitch));
  }
};

}  // namespace

const Kind& maze_kind() {
  static const MazeKind only;
  return only;
}

}  // namespace puzzlebook
