#include "kinds/maze/draw/walls.hpp"

#include "core/random.hpp"

namespace puzzlebook {
namespace {

template <GridModel G>
Path walls_on(const G& grid, const Maze& maze, double units, bool rounded) {
  Trails<G::kMostSides> trails(grid.vertices());
  for (Cell cell = 0; cell < grid.cells(); ++cell) {
    const Sides shared = grid.shared(cell);
    for (const int side : each(walls_of(grid, maze, cell))) {
      if (has(shared, side) && grid.across(cell, side) < cell) continue;
      trails.join(grid.corner(cell, side), far_corner(grid, {cell, side}));
    }
  }
  Pencil pencil(units, rounded ? 0.4 : 0, grid.curved());
  trails.trace([&](Vertex vertex) { return grid.position(vertex); },
               [&](const std::vector<Vertex>& trail) {
                 // A junction stays sharp, or the wall that ends there would come loose.
                 for (const Vertex vertex : trail)
                   pencil.to(grid.position(vertex), trails.edges_at(vertex) != 2);
                 pencil.lift();
               });
  return pencil.finish();
}

template <GridModel G>
Path corridors_on(const G& grid, const Maze& maze, double units) {
  Trails<G::kMostSides> trails(grid.cells());
  for_each_door(grid, [&](Door door) {
    if (has(maze.passages[door.cell], door.side))
      trails.join(door.cell, grid.across(door.cell, door.side));
  });
  Pencil pencil(units, 0, grid.curved());
  trails.trace([&](Cell cell) { return grid.centre(cell); },
               [&](const std::vector<Cell>& trail) {
                 pencil.to(grid.centre(trail.front()));
                 for (std::size_t i = 1; i < trail.size(); ++i) {
                   const Door door{trail[i - 1], side_toward(grid, trail[i - 1], trail[i])};
                   pass_between(grid, door, true, pencil);
                   pass_between(grid, {trail[i], grid.back(door.cell, door.side)}, false, pencil);
                 }
                 pencil.lift();
               });
  return pencil.finish();
}

// The corridors are stroked wide in the walls' colour and again, narrower, in white.
template <GridModel G>
Drawing tubes_on(const G& grid, const Maze& maze, double units, double width, Pen wall,
                 Pen::Ends ends) {
  const auto mouths = [&](double beyond) {
    Pencil pencil(units, 0, grid.curved());
    for (const End& end : {maze.start, maze.finish}) {
      if (!end.opening) continue;
      const Door door{end.cell, *end.opening};
      pencil.to(grid.centre(end.cell));
      pass_between(grid, door, true, pencil);
      pencil.to(middle_of(grid, door) + outward(grid, door) * beyond);
      pencil.lift();
    }
    return pencil.finish();
  };
  Path corridors = corridors_on(grid, maze, units);
  if (corridors.empty())
    corridors.move(grid.centre(0) * units).line(grid.centre(0) * units + Point{0.01, 0});
  Drawing drawing{stroked(corridors, {wall.color, width + wall.width, ends}),
                  stroked(mouths(0.04), {wall.color, width + wall.width, Pen::kFlat}),
                  stroked(std::move(corridors), {kWhite, width - wall.width, ends}),
                  stroked(mouths(0.1 + 1.5 / units), {kWhite, width - wall.width, Pen::kFlat})};

  // So far a bridge looks like a crossroads. Rails and a shadow lift one way over the other.
  Path shadows;
  Path rails;
  for (Cell cell = 0; cell < grid.cells(); ++cell) {
    if (!grid.is_bridge(cell)) continue;
    const Point centre = grid.centre(cell) * units;
    const Point along = outward(grid, {cell, std::countr_zero(grid.sides(cell))});
    for (const Point aside : {perpendicular(along), perpendicular(along) * -1}) {
      const Point edge = centre + aside * (width / 2);
      const Point half = along * ((width - wall.width) / 2);
      const Point deep = aside * (units * 0.2);
      shadows.polygon(std::array{edge - half, edge + half, edge + half + deep, edge - half + deep});
      rails.move(edge - along * (width / 2)).line(edge + along * (width / 2));
    }
  }
  if (!rails.empty()) {
    const auto whole = [](Point point) { return Point{std::rint(point.x), std::rint(point.y)}; };
    drawing.emplace_back(filled(shadows.map(whole), Color::grey(0.78)));
    drawing.emplace_back(stroked(rails, wall));
  }
  return drawing;
}

}  // namespace

Path trace_walls(const Maze& maze, double units, bool rounded) {
  return std::visit([&](const auto& grid) { return walls_on(grid, maze, units, rounded); },
                    *maze.grid);
}

MazeStamp stamp_walls(const std::shared_ptr<const Maze>& maze, const WallLook& look, double scale,
                      Color color, std::optional<std::uint64_t> recipe) {
  const bool whole_already =
      std::holds_alternative<SquareGrid>(*maze->grid) && look.walls == Walls::kLine;
  const double units = whole_already ? 1 : fine_units(scale);
  const Pen pen{color, look.wall / scale * units};
  const auto draw = [maze, look, units, pen]() -> Drawing {
    if (!look.inset)
      return {stroked(trace_walls(*maze, units, look.walls == Walls::kRounded), pen)};
    const Pen::Ends ends = look.walls == Walls::kLine ? Pen::kSquare : Pen::kRound;
    return std::visit(
        [&](const auto& grid) {
          return tubes_on(grid, *maze, units, look.tube_width * units, pen, ends);
        },
        *maze->grid);
  };
  const Rect bounds = Transform{units}(bounds_of(*maze->grid)).inset(-pen.width - 0.3 * units);
  Stamp stamp{bounds, draw, cell_count(*maze->grid) * (whole_already ? 1 : 2)};
  if (recipe) {
    const std::array looks{units, pen.width, color.red, color.green, color.blue, look.tube_width};
    stamp.digest =
        mix(mix(mix(*recipe, static_cast<std::uint64_t>(look.walls)), look.inset ? 1 : 0),
            digest_of_bytes(std::span<const double>(looks)));
  }
  return {std::make_shared<Stamp>(std::move(stamp)), units};
}

}  // namespace puzzlebook
