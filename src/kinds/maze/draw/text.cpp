// A maze as characters, for a terminal or a .txt file.

#include <array>

#include "core/words.hpp"
#include "kinds/maze/draw/single_sheet.hpp"

namespace puzzlebook {
namespace {

class Screen {
 public:
  Screen(int width, int height) : rows_(height, std::u32string(width, U' ')) {}

  char32_t& at(Point point) { return rows_[static_cast<int>(point.y)][static_cast<int>(point.x)]; }
  std::string text() const {
    std::string all;
    for (const std::u32string& row : rows_)
      all += utf8(row.substr(0, row.find_last_not_of(U' ') + 1)) + "\n";
    return all;
  }

 private:
  std::vector<std::u32string> rows_;
};

// A cell is four characters wide and two tall.
template <GridModel G>
void draw_boxes(const G& grid, const Maze& maze, Screen& screen, const auto& place) {
  // By which of right, down, left and up a wall leaves a corner.
  static constexpr std::u32string_view kJoints = U" ╶╷┌╴─┐┬╵└│├┘┴┤┼";
  std::vector<Sides> joints(grid.vertices());
  for (Cell cell = 0; cell < grid.cells(); ++cell) {
    if (grid.is_bridge(cell)) {
      screen.at(place(grid.centre(cell))) = has(grid.sides(cell), SquareGrid::kRight) ? U'═' : U'║';
      continue;
    }
    for (const int side : each(walls_of(grid, maze, cell))) {
      const Point middle = place(middle_of(grid, {cell, side}));
      screen.at(middle) = side % 2 == 0 ? U'│' : U'─';
      if (side % 2 != 0) screen.at(middle - Point{1, 0}) = screen.at(middle + Point{1, 0}) = U'─';
      joints[grid.corner(cell, side)] |= only((side + 1) % 4);
      joints[far_corner(grid, {cell, side})] |= only((side + 3) % 4);
    }
  }
  for (Vertex vertex = 0; vertex < grid.vertices(); ++vertex) {
    if (joints[vertex] != 0) screen.at(place(grid.position(vertex))) = kJoints[joints[vertex]];
  }
}

// A Braille character is two dots wide and four tall.
template <GridModel G>
void draw_dots(const G& grid, const Maze& maze, Screen& screen, const auto& place) {
  static constexpr std::array<std::array<int, 2>, 4> kDots{{{1, 8}, {2, 16}, {4, 32}, {64, 128}}};
  for (Cell cell = 0; cell < grid.cells(); ++cell) {
    for (const int side : each(walls_of(grid, maze, cell))) {
      const Point middle = place(middle_of(grid, {cell, side}));
      for (const Vertex end : {grid.corner(cell, side), far_corner(grid, {cell, side})}) {
        for (int step = 0; step <= 12; ++step) {
          const Point dot = between(middle, place(grid.position(end)), step / 12.0);
          char32_t& letter = screen.at(dot);
          letter = U'\u2800' | (letter == U' ' ? 0 : letter) |
                   kDots[static_cast<int>(dot.y * 4) % 4][static_cast<int>(dot.x * 2) % 2];
        }
      }
    }
  }
}

template <GridModel G>
std::string draw(const G& grid, const MazePuzzle& puzzle, bool solved) {
  const Maze& maze = *puzzle.maze;
  const bool boxes = puzzle.spec.grid == "square";
  const double across = boxes ? 4 : 3.5 / grid.gap();
  const Rect bounds = grid.bounds();
  const auto place = [&](Point point) {
    return Point{(point.x - bounds.x) * across + 0.1, (point.y - bounds.y) * across / 2 + 0.1};
  };
  const Point corner = place({bounds.right(), bounds.bottom()});
  Screen screen(static_cast<int>(corner.x) + 1, static_cast<int>(corner.y) + 1);
  boxes ? draw_boxes(grid, maze, screen, place) : draw_dots(grid, maze, screen, place);
  for (std::size_t i = 0; solved && i < maze.solution.size(); ++i) {
    const Cell cell = maze.solution[i];
    if (!grid.is_bridge(cell)) screen.at(place(grid.centre(cell))) = U'•';
    if (i > 0 && boxes)
      screen.at(place(middle_of(grid, {cell, side_toward(grid, cell, maze.solution[i - 1])}))) =
          U'•';
  }
  for (const Token& token : puzzle.tokens) {
    const std::u32string letters = code_points(token.text).substr(0, 3);
    std::copy(letters.begin(), letters.end(),
              &screen.at(place(grid.centre(token.cell))) - (letters.size() > 1 ? 1 : 0));
  }
  const double apart = maze.start.cell == maze.finish.cell ? 1 : 0;
  screen.at(place(grid.centre(maze.start.cell)) - Point{apart, 0}) = U'S';
  screen.at(place(grid.centre(maze.finish.cell)) + Point{apart, 0}) = U'F';
  return screen.text();
}

}  // namespace

std::string as_text(const MazePuzzle& puzzle, bool solved) {
  return std::visit([&](const auto& grid) { return draw(grid, puzzle, solved); },
                    *puzzle.maze->grid);
}

}  // namespace puzzlebook
