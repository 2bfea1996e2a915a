#include "kinds/maze/sizing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <limits>

namespace puzzlebook {
namespace {

// A stored grid takes about a hundred times the memory of a plain square one.
constexpr std::int64_t kMostStoredCells = 4'000'000;
constexpr std::int64_t kMostRevealCells = 40'000;

// A size that we choose must show its shape well. One that the user chose need only show it.
constexpr double kClearBlur = 0.125;
constexpr double kClearLetters = 0.16;
constexpr double kMostBlur = 0.2;

// With fewer, there is no wrong turn to speak of.
constexpr int kFewestCellsForAge = 12;

double cells_for_age(double age) {
  static constexpr std::array kCells{20.0,  30.0,  46.0,  70.0,  120.0,  168.0,
                                     260.0, 380.0, 510.0, 660.0, 1350.0, 2200.0};
  const auto below = std::min<std::size_t>(static_cast<std::size_t>(age - 3), kCells.size() - 2);
  return kCells[below] +
         (kCells[below + 1] - kCells[below]) * (age - 3 - static_cast<double>(below));
}

bool is_round(const MazeSpec& spec) { return tiling_named(spec.grid).round; }

GridSize rings_if_round(const MazeSpec& spec, GridSize size) {
  const int rings = std::min(size.columns, size.rows);
  return is_round(spec) ? GridSize{rings, rings} : size;
}

// About `cells` cells, in the proportions of `box`.
GridSize size_of(const MazeSpec& spec, double cells, Size box) {
  const Size pitch = tiling_named(spec.grid).pitch;
  const double aspect = is_round(spec) ? 1 : box.width / pitch.width / (box.height / pitch.height);
  const double places = cells * 100 / static_cast<double>(estimate_cells(spec.grid, {10, 10}));
  const auto side = [](double exact) {
    return static_cast<int>(std::clamp(std::round(exact), 2.0, 1e5));
  };
  return {side(std::sqrt(places * aspect)), side(std::sqrt(places / aspect))};
}

GridSize scaled(GridSize size, double factor) {
  return {static_cast<int>(std::lround(size.columns * factor)),
          static_cast<int>(std::lround(size.rows * factor))};
}

std::string spelt(const MazeSpec& spec, GridSize size) {
  return is_round(spec) ? std::to_string(size.rows) : fmt::format("{}x{}", size.columns, size.rows);
}

std::string age_name(double age) {
  return age >= kAdult  ? "an adult"
         : age >= kTeen ? "a teen"
                        : fmt::format("age {}", static_cast<int>(age));
}

double least_corridor(const MazeOrder& order) {
  return std::max(kLeastCorridor, corridor_for_items(order));
}

const Located<Picture>& outline_picture(const MazeOrder& order) {
  return order.shape.value ? order.shape : order.reveal;
}

}  // namespace

double shown_mm(double length) { return std::floor(std::max(0.0, in_mm(length)) * 10) / 10; }

std::int64_t cells_against_limit(const MazeOrder& order, GridSize size) {
  const std::int64_t cells = estimate_cells(order.spec.grid, rings_if_round(order.spec, size));
  const bool stored = order.spec.grid != "square" || order.shape.value || order.spec.weave > 0;
  const bool searched = order.spec.level || !order.spell.value.empty();
  const std::int64_t most = order.reveal.value   ? kMostRevealCells
                            : stored || searched ? kMostStoredCells
                                                 : kMostCells;
  if (cells > most) {
    throw Failure(order.size.at.otherwise(order.at),
                  fmt::format("this maze has about {} cells, past the limit of {}", cells, most),
                  order.reveal.value ? "with 'reveal', write a size of 200x200 or less"
                                     : "only a plain square maze may be larger: no other grid, "
                                       "shape, weave, level or spell");
  }
  return stored ? cells * 4 : cells;
}

MazeSpec Sizer::with_pictures(const MazeOrder& order) {
  MazeSpec spec = order.spec;
  spec.shape = tools_.pictures.silhouette(order.shape);
  spec.reveal = tools_.pictures.silhouette(order.reveal);
  if (order.size.value) spec.size = rings_if_round(spec, *order.size.value);
  return spec;
}

std::shared_ptr<const Grid> Sizer::grid_for(const MazeSpec& spec) {
  return grids_.get({spec.grid, spec.size, spec.shape ? spec.shape->identity : 0}, [&] {
    return std::make_shared<const Grid>(make_grid(spec.grid, spec.size, spec.shape.get()));
  });
}

double Sizer::blur(const MazeSpec& spec, GridSize size) {
  const auto& picture = spec.shape ? spec.shape : spec.reveal;
  if (!picture) return 0;
  // A hidden picture is smaller than its maze, and must be wide enough to go there and back.
  if (spec.reveal) size = {std::max(1, size.columns * 3 / 4), std::max(1, size.rows * 3 / 4)};
  return blurs_.get({spec.grid, size, picture->identity},
                    [&] { return blur_of(spec.grid, size, *picture); });
}

// In a small maze, a few corners that the path cannot reach decide whether it fills its picture.
bool Sizer::can_hide(MazeSpec spec, GridSize size) {
  spec.size = size;
  return !spec.reveal || estimate_cells(spec.grid, size) > 3000 ||
         hiding_.get({spec.grid, size, spec.reveal->identity}, [&] { return hides_readily(spec); });
}

GridSize Sizer::first_that_shows(const MazeOrder& order, const MazeSpec& spec, GridSize size) {
  const GridSize first = size;
  const double clear =
      outline_picture(order).value.kind == Picture::kText ? kClearLetters : kClearBlur;
  double factor = 1;
  while (blur(spec, size) > clear || !can_hide(spec, size)) {
    size = scaled(first, factor *= 1.06);
    if (estimate_cells(spec.grid, size) > 100'000) {
      const Located<Picture>& picture = outline_picture(order);
      throw Failure(
          picture.at,
          fmt::format("the lines of '{}' are too thin to hold a maze", picture.value.value),
          "choose a bolder picture, or fewer letters");
    }
  }
  return size;
}

GridSize Sizer::choose_size(const MazeOrder& order, MazeSpec spec, const Room& usual,
                            const Room& least, const Room& real, const Placing& placing) {
  const std::optional<double> age = order.age.value;
  const auto& picture = spec.shape ? spec.shape : spec.reveal;
  Size box = usual.upright;
  // A maze with its ends above and below is never much wider than tall.
  box.width = std::min(box.width, box.height * 1.15);
  const Size wide{usual.sideways.width,
                  std::min(usual.sideways.height, usual.sideways.width / 1.36)};
  if (wide.width * wide.height > box.width * box.height) box = wide;
  if (spec.shape || (spec.reveal && ends_at_sides(picture->bounds().size()))) {
    const Rect outline = picture->bounds();
    box = Transform{usual.scale_for(outline)}(outline).size();
    if (spec.reveal)
      box.height = std::max(box.height, std::min(usual.sideways.height, box.width * 0.7));
  }
  if (is_round(spec)) box.width = box.height = std::min(box.width, box.height);

  const double area = box.width * box.height;
  const double cell = std::clamp(std::sqrt(area / (picture ? 1300 : 520)), mm(picture ? 3.5 : 5.5),
                                 mm(picture ? 6 : 9));
  double cells = age ? cells_for_age(*age) * (spec.shape ? 1.5 : 1) : area / (cell * cell);
  cells = std::max(cells, 2.0 * spec.shortest_solution);
  constexpr double kComfortable = mm(3.3);
  const double needed =
      std::max(age ? corridor_for_age(*age) : kComfortable, least_corridor(order));
  // Where the nominal place is too small for any size, the smallest is taken. The real place then
  // decides only whether it is refused.
  std::optional<GridSize> smallest;
  for (;; cells *= 0.95) {
    GridSize wished = size_of(spec, cells, box);
    // Rounding must not move the ends to the sides that have no room for them.
    const Size pitch = tiling_named(spec.grid).pitch;
    const auto is_wide = [&] {
      return ends_at_sides({wished.columns * pitch.width, wished.rows * pitch.height});
    };
    while (!spec.shape && !is_round(spec) && is_wide() != ends_at_sides(box) &&
           wished.columns > 1) {
      wished.columns += is_wide() ? -1 : 1;
    }
    spec.size = first_that_shows(order, spec, wished);
    cells_against_limit(order, spec.size);
    const auto grid = grid_for(spec);
    const bool roomy = nominal_corridor(order, *grid, least.scale_for(bounds_of(*grid))) >= needed;
    const bool too_fine = spec.size != wished;
    const bool too_few = age && cell_count(*grid) < kFewestCellsForAge;
    if ((roomy && !too_few) || (!age && (too_fine || cells < 30))) return spec.size;
    if (!too_few) smallest = spec.size;
    if (!too_fine && !too_few && cells >= 7) continue;

    spec.size = smallest.value_or(spec.size);
    const auto last = grid_for(spec);
    const double on_paper = corridor_in(order, *last, bounds_of(*last), real);
    if (smallest && on_paper >= needed) return *smallest;
    if (too_fine) {
      const Located<Picture>& fine = outline_picture(order);
      const bool for_items = needed > corridor_for_age(*age);
      throw Failure(
          fine.at,
          fmt::format(
              "'{}' is too fine for {}: it leaves corridors of {:.1f} mm, and {:.3g} mm are needed",
              fine.value.value, for_items ? "the items to spell" : age_name(*age),
              shown_mm(on_paper), in_mm(needed)),
          "choose a simple shape such as circle or heart, show the picture with a 'theme' instead, "
          "or remove 'age'");
    }

    throw Failure(order.age.at,
                  fmt::format("there is no room here for the {:.3g} mm corridors that {} needs",
                              in_mm(needed), age_name(*age)),
                  placing.per_page.value > 1
                      ? "put fewer mazes on a page with 'per_page', or choose a larger page"
                  : spec.grid != "square"
                      ? "choose a larger page, or the square grid, whose corridors are the widest"
                      : "choose a larger page, or a smaller margin");
  }
}

// The maze's proportions, if they are known and its ends may move without changing given walls.
std::optional<Size> Sizer::outline_with_free_ends(const MazeOrder& order) {
  const MazeSpec& spec = order.spec;
  const bool ends_shape_walls =
      spec.level || spec.shortest_solution > 0 || order.reveal.value || order.steadied;
  if (spec.start.value != Place{} || spec.finish.value != Place{} ||
      (order.size.value && ends_shape_walls))
    return std::nullopt;
  if (order.shape.value) return tools_.pictures.silhouette(order.shape)->bounds().size();
  if (is_round(spec)) return Size{1, 1};
  if (!order.size.value) return std::nullopt;
  const Size pitch = tiling_named(spec.grid).pitch;
  return Size{order.size.value->columns * pitch.width, order.size.value->rows * pitch.height};
}

SizedMaze Sizer::settle(const MazeOrder& order) {
  const MazeSpec spec = with_pictures(order);
  cells_against_limit(order, spec.size);
  if (blur(spec, spec.size) > kMostBlur) {
    throw Failure(order.size.at.otherwise(outline_picture(order).at),
                  fmt::format("'{}' is too fine for a size of {}",
                              outline_picture(order).value.value, spelt(spec, spec.size)),
                  fmt::format("write 'size: {}' or more",
                              spelt(spec, first_that_shows(order, spec, spec.size))));
  }
  return {spec, grid_for(spec)};
}

SizedMaze Sizer::settle(const MazeOrder& order, const Placing& placing) {
  const Room usual = nominal_room(order, placing.nominal, placing.nominal.usual);
  const Room least = nominal_room(order, placing.nominal, placing.nominal.least);
  const Room room = room_in(tools_, maze_slot(tools_, order, placing.slot), order);
  const auto narrowest = [](const Room& of) {
    return std::min({of.upright.width, of.upright.height, of.sideways.width, of.sideways.height});
  };
  if (narrowest(room) < mm(4) || (!order.size.value && narrowest(usual) < mm(1))) {
    throw Failure(placing.per_page.at.otherwise(order.at), "there is no room left for the maze",
                  "put fewer mazes on a page, shorten the caption, or choose a larger page");
  }
  MazeOrder sized = order;
  if (const std::optional<Size> outline = outline_with_free_ends(order)) {
    // Pictures at the usual ends may squeeze the maze while the room the other way lies idle.
    const bool usually_sideways = ends_at_sides(*outline);
    const Size other = usually_sideways ? usual.upright : usual.sideways;
    if (scale_to_fit(*outline, other) >
        1.2 * usual.scale_for({0, 0, outline->width, outline->height})) {
      sized.spec.start.value.kind = usually_sideways ? Place::kTopLeft : Place::kLeft;
      sized.spec.finish.value.kind = usually_sideways ? Place::kBottomRight : Place::kRight;
      return settle(sized, placing);
    }
  }
  if (!order.size.value)
    sized.size.value = choose_size(order, with_pictures(order), usual, least, room, placing);
  const GridSize size = rings_if_round(order.spec, sized.size.value.value_or(GridSize{}));
  cells_against_limit(order, size);

  // A huge grid is first judged by a small sample, so that it is refused before it is built.
  if (estimate_cells(order.spec.grid, size) > 200'000) {
    const Size pitch = tiling_named(order.spec.grid).pitch;
    Rect bounds{0, 0, pitch.width * size.columns, pitch.height * size.rows};
    if (const auto shape = tools_.pictures.silhouette(order.shape)) {
      // In a circle, a shape may be no larger than the square inside it.
      const double inset = is_round(order.spec) ? 0.15 * bounds.width : 0;
      bounds = fit(shape->bounds(), bounds.inset(inset))(shape->bounds());
    }
    check_corridor(order, size, *grid_for({.size = {4, 4}, .grid = order.spec.grid}), bounds, room,
                   placing);
  }
  SizedMaze maze = settle(sized);
  check_corridor(order, size, *maze.grid, bounds_of(*maze.grid), room, placing);
  maze.scale = room.scale_for(bounds_of(*maze.grid));
  return maze;
}

// Walls that the job makes too thick are a fault of their own, which check_walls() finds.
double Sizer::corridor_in(const MazeOrder& order, const Grid& grid, const Rect& bounds,
                          const Room& room) const {
  const std::optional<Length>& walls = style_of(tools_).wall_width.value;
  if (!walls) return look_of(tools_, order, grid, room.scale_for(bounds)).corridor;
  const auto without_walls = [&](Size size) {
    return Size{size.width + walls->points, size.height + walls->points};
  };
  const Room whole{without_walls(room.upright), without_walls(room.sideways)};
  return look_of(tools_, order, grid, whole.scale_for(bounds), mm(0.3)).corridor;
}

// The largest size of the same proportions that leaves the corridor, if it still shows its picture.
std::optional<GridSize> Sizer::size_that_fits(const MazeOrder& order, GridSize size, double factor,
                                              const Room& room) {
  MazeSpec spec = with_pictures(order);
  for (;; factor *= 0.97) {
    spec.size = scaled(size, factor);
    spec.size = {std::max(1, spec.size.columns), std::max(1, spec.size.rows)};
    if (spec.size.area() < 4 || blur(spec, spec.size) > kMostBlur) return std::nullopt;
    const Grid grid = make_grid(spec.grid, spec.size, spec.shape.get());
    if (corridor_in(order, grid, bounds_of(grid), room) >= least_corridor(order)) return spec.size;
  }
}

void Sizer::check_corridor(const MazeOrder& order, GridSize size, const Grid& grid,
                           const Rect& bounds, const Room& room, const Placing& placing) {
  const double corridor = corridor_in(order, grid, bounds, room);
  const double needed = least_corridor(order);
  if (corridor >= needed) return;

  std::vector<std::string> remedies;
  const WallLook look = look_of(tools_, order, grid, room.scale_for(bounds));
  const double factor = std::min(1.0, (look.corridor + look.wall) / (needed * 1.1));
  if (const auto smaller = size_that_fits(order, size, factor, room))
    remedies.push_back(fmt::format("write 'size: {}' or less", spelt(order.spec, *smaller)));
  if (placing.per_page.value > 1) {
    remedies.emplace_back("put fewer mazes on a page");
  } else {
    for (GridSize sheets{1, 1}; const std::optional<Slot> poster = placing.on_poster(sheets);) {
      const Room wider = room_in(tools_, maze_slot(tools_, order, *poster), order);
      // A huge maze's bounds are only an estimate.
      if (sheets.area() > 1 && corridor_in(order, grid, bounds, wider) >= needed * 1.02) {
        remedies.push_back(
            fmt::format("spread it over sheets with 'poster: {}x{}'", sheets.columns, sheets.rows));
        break;
      }
      const Size has = ends_at_sides(bounds.size()) ? wider.sideways : wider.upright;
      ++(has.width / bounds.width < has.height / bounds.height ? sheets.columns : sheets.rows);
    }
  }
  if (remedies.empty()) remedies.emplace_back("choose a larger page");
  throw Failure(order.size.at.otherwise(outline_picture(order).at).otherwise(order.at),
                fmt::format("a size of {} leaves corridors of {:.1f} mm here, and {} {:.3g} mm",
                            spelt(order.spec, size), shown_mm(corridor),
                            order.spell.value.empty() ? "the limit is" : "the items to spell need",
                            in_mm(needed)),
                fmt::format("{}", fmt::join(remedies, ", or ")));
}

void check_walls(const Toolkit& tools, std::span<const Order* const> orders,
                 const std::vector<SizedMaze>& sized) {
  const auto& width = style_of(tools).wall_width;
  if (!width.value) return;
  if (tools.printer != nullptr && width.value->points < tools.thinnest_line() - 1e-3) {
    throw Failure(width.at,
                  fmt::format("Thinnest line: {:.2f} pt, but the printer wants {:.2f} pt or more",
                              width.value->points, tools.thinnest_line()),
                  fmt::format("write a wall_width of {:g}pt or more", tools.thinnest_line()));
  }
  int choked = 0;
  double most = std::numeric_limits<double>::max();
  for (std::size_t i = 0; i < orders.size(); ++i) {
    const WallLook look = look_of(tools, maze_of(*orders[i]), *sized[i].grid, sized[i].scale);
    const double gap = look.corridor + look.wall;
    most = std::min({most, gap - least_corridor(maze_of(*orders[i])), gap / 3});
    if (choked == 0 && look.corridor < least_corridor(maze_of(*orders[i])))
      choked = orders[i]->number;
  }
  if (choked == 0) return;
  throw Failure(width.at, fmt::format("walls this thick leave maze {} no corridor", choked),
                fmt::format("write {:.1f}mm or less", shown_mm(most)));
}

}  // namespace puzzlebook
