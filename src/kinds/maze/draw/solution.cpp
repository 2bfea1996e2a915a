// What a key adds to its maze.

#include "kinds/maze/draw/figure.hpp"

namespace puzzlebook {
namespace {

constexpr int kShades = 16;

// The size at which the wave's numbers fit their cells, or 0 if that is too small to read.
double number_size(const Toolkit& tools, const MazeFigure& figure) {
  if (!style_of(tools).wave) return 0;
  const auto digits = static_cast<double>(std::to_string(figure.maze().solution.size() - 1).size());
  const double digit = tools.type.line("0", Weight::kRegular)->width();
  const double size =
      std::min({figure.look.corridor * 0.55, figure.look.corridor * 0.86 / (digits * digit), 14.0});
  return size >= tools.type.smallest() ? size : 0;
}

// A cell's whole area, or in a tube a spot in its middle.
template <GridModel G>
void add_patch(const G& grid, Cell cell, double spot, Path& path) {
  if (spot > 0) {
    path.circle(grid.centre(cell), spot);
    return;
  }
  path.move(grid.position(grid.corner(cell, 0)));
  for (int side = 0; side < grid.degree(cell); ++side) {
    const Point to = grid.position(far_corner(grid, {cell, side}));
    grid.curved() && on_one_circle(path.last(), to) ? path.arc({}, to) : path.line(to);
  }
}

// `shade_of(cell)` is an index into `colors`, or negative for none.
template <class ShadeOf>
Drawing patches(const Maze& maze, const std::vector<Color>& colors, double spot, double units,
                ShadeOf shade_of) {
  std::vector<Path> paths(colors.size());
  std::visit(
      [&](const auto& grid) {
        for (Cell cell = 0; cell < grid.cells(); ++cell) {
          if (const int shade = shade_of(cell); shade >= 0)
            add_patch(grid, cell, spot, paths[shade]);
        }
      },
      *maze.grid);
  Drawing drawing;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    paths[i].map([&](Point point) {
      return Point{std::rint(point.x * units), std::rint(point.y * units)};
    });
    if (!paths[i].empty()) drawing.emplace_back(filled(std::move(paths[i]), colors[i]));
  }
  return drawing;
}

template <GridModel G>
Path trace_solution(const G& grid, const Maze& maze, const WallLook& look, double scale,
                    double share) {
  Pencil pencil(fine_units(scale), look.walls == Walls::kRounded && !look.inset ? 0.4 : 0,
                grid.curved());
  // Just inside an opening, so that the line's round end stays clear of the arrow.
  const auto threshold = [&](Door door) {
    return middle_of(grid, door) - outward(grid, door) * (0.15 * look.corridor / scale);
  };
  if (maze.start.opening) {
    const Door door{maze.start.cell, *maze.start.opening};
    pencil.to(threshold(door));
    pass_between(grid, door, false, pencil);
  }
  pencil.to(grid.centre(maze.start.cell));
  const auto steps = static_cast<std::size_t>(static_cast<double>(maze.solution.size()) * share);
  for (std::size_t i = 1; i < steps; ++i) {
    const Door out{maze.solution[i - 1], side_toward(grid, maze.solution[i - 1], maze.solution[i])};
    const Door in{maze.solution[i], grid.back(out.cell, out.side)};
    if (grid.crossings(out.cell) != 0 && norm(middle_of(grid, out) - middle_of(grid, in)) > 0.5) {
      // Under a bridge the line stops short of the rails, and comes out beyond them.
      pencil.to(between(grid.centre(out.cell), middle_of(grid, out), 0.8));
      pencil.lift();
      pencil.to(between(grid.centre(in.cell), middle_of(grid, in), 0.8));
    } else {
      pass_between(grid, out, true, pencil);
    }
    pass_between(grid, in, false, pencil);
  }
  if (share == 1 && maze.finish.opening)
    pencil.to(threshold({maze.finish.cell, *maze.finish.opening}));
  return pencil.finish();
}

}  // namespace

void shade_cells(const Toolkit& tools, const MazeFigure& figure, Page& page) {
  const bool wave = style_of(tools).wave;
  if (!wave && !figure.puzzle->spec.reveal) return;
  std::vector<Color> colors;
  if (wave) {
    // Pale behind numbers; on its own, deep enough to show the wave in a photocopy too.
    const double depth = number_size(tools, figure) > 0 ? 0.55 : 1;
    for (int i = 0; i < kShades; ++i) {
      colors.push_back(
          tools.ink(Color{1, 0.97, 0.78}.mixed({0.38, 0.66, 0.88}, depth * i / (kShades - 1))));
    }
  }
  colors.push_back(tools.ink(tools.style.solution_color.value.mixed(kWhite, 0.25)));
  const double scale = figure.transform.scale;
  const double spot = figure.look.inset ? figure.look.corridor / scale / 2 : 0;
  const double units =
      std::holds_alternative<SquareGrid>(*figure.maze().grid) && spot == 0 ? 1 : fine_units(scale);
  const auto draw = [maze = figure.puzzle->maze, reveal = figure.puzzle->spec.reveal != nullptr,
                     wave, colors, spot, units] {
    std::vector<int> shades =
        wave ? wave_numbers(*maze) : std::vector<int>(maze->passages.size(), -1);
    for (int& shade : shades) {
      if (shade > 0)
        shade = static_cast<int>(std::int64_t{shade} * kShades / std::ssize(maze->solution));
    }
    for (const Cell cell : maze->solution) {
      if (reveal) shades[cell] = static_cast<int>(colors.size()) - 1;
    }
    return patches(*maze, colors, spot, units, [&](Cell cell) { return shades[cell]; });
  };
  const Grid& grid = *figure.maze().grid;
  const auto stamp = std::make_shared<Stamp>(
      Stamp{Transform{units}(bounds_of(grid)).inset(-1), draw, 4 * cell_count(grid)});
  page.stamps.push_back(MazeStamp{stamp, units}.at(figure.transform));
}

Placement solution_line(const MazeFigure& figure, Pen pen, double share) {
  const double scale = figure.transform.scale;
  const double units = fine_units(scale);
  pen.width *= units / scale;
  const auto draw = [maze = figure.puzzle->maze, look = figure.look, scale, pen, share] {
    return Drawing{stroked(
        std::visit(
            [&](const auto& grid) { return trace_solution(grid, *maze, look, scale, share); },
            *maze->grid),
        pen)};
  };
  const Rect bounds = Transform{units}(bounds_of(*figure.maze().grid)).inset(-pen.width);
  const auto stamp =
      std::make_shared<Stamp>(Stamp{bounds, draw, static_cast<int>(figure.maze().solution.size())});
  return MazeStamp{stamp, units}.at(figure.transform);
}

void draw_solution(const Toolkit& tools, const MazeFigure& figure, Page& page) {
  const double corridor = figure.look.corridor;
  const double numbers = number_size(tools, figure);
  // Broader and lighter than the walls, so that it still stands out in grey.
  Color color = tools.style.solution_color.value;
  double width = std::min(corridor * 0.46, mm(1.4) + corridor * 0.14);
  if (tools.in_grey) color = Color::grey(std::clamp(color.lightness(), 0.45, 0.6));
  if (numbers > 0) {
    color = color.mixed(kWhite, 0.45);
    width = std::min(corridor * 0.7, numbers * 1.5);
  }
  page.stamps.push_back(solution_line(figure, tools.pen(color, width)));
  if (numbers == 0) return;

  const std::vector<int> wave = wave_numbers(figure.maze());
  std::visit(
      [&](const auto& grid) {
        for (Cell cell = 0; cell < grid.cells(); ++cell) {
          if (wave[cell] < 0) continue;
          const auto line = tools.type.line(std::to_string(wave[cell]), Weight::kRegular);
          page.ink.emplace_back(
              Lettering{line, figure.transform(grid.centre(cell)) - line->ink.centre() * numbers,
                        numbers, kBlack});
        }
      },
      *figure.maze().grid);
}

}  // namespace puzzlebook
