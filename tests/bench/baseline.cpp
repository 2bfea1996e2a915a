#include "bench/baseline.hpp"

#include <cairo-pdf.h>

#include "kinds/maze/draw/walls.hpp"
#include "scene/paint.hpp"

namespace puzzlebook::testing {

void draw_baseline(const std::string& path, GridSize size,
                   const std::vector<std::uint64_t>& seeds) {
  std::vector<Maze> mazes;
  mazes.reserve(seeds.size());
  for (const std::uint64_t seed : seeds) mazes.push_back(make_maze({.size = size, .seed = seed}));
  const SquareGrid grid(size);
  const Transform place = fit(grid.bounds(), Rect{0, 0, mm(210), mm(297)}.inset(mm(15)));
  const Surface surface(cairo_pdf_surface_create(path.c_str(), mm(210), mm(297)));
  const Canvas canvas(cairo_create(surface.get()));
  cairo_t* const cairo = canvas.get();
  cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width(cairo, 1.5);
  const auto line_to = [&](Point point) { cairo_line_to(cairo, place(point).x, place(point).y); };
  for (const bool solved : {false, true}) {
    for (const Maze& maze : mazes) {
      for (Cell cell = 0; cell < grid.cells(); ++cell) {
        for (const int side : each(walls_of(grid, maze, cell) & (0b11 | grid.outline(cell)))) {
          cairo_new_sub_path(cairo);
          line_to(grid.position(grid.corner(cell, side)));
          line_to(grid.position(far_corner(grid, {cell, side})));
        }
      }
      cairo_set_source_rgb(cairo, 0, 0, 0);
      cairo_stroke(cairo);
      if (solved) {
        for (const Cell cell : maze.solution) line_to(grid.centre(cell));
        cairo_set_source_rgb(cairo, 1, 0, 0);
        cairo_stroke(cairo);
      }
      cairo_show_page(cairo);
    }
  }
  cairo_surface_finish(surface.get());
  check_status(cairo);
}

}  // namespace puzzlebook::testing
