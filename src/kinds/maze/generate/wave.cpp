#include "kinds/maze/generate/wave.hpp"

namespace puzzlebook {

std::vector<Cell> solve(const Grid& grid, const Passages& passages, Cell from, Cell to) {
  return std::visit(
      [&](const auto& model) {
        return Wave(model, passages, from, [to](Cell cell, int) { return cell != to; }).path_to(to);
      },
      grid);
}

std::vector<int> wave_numbers(const Maze& maze) {
  std::vector<int> numbers(maze.passages.size(), -1);
  const auto record = [&](Cell cell, int number) {
    if (static_cast<std::size_t>(number) == maze.solution.size()) return false;
    numbers[cell] = number;
    return true;
  };
  std::visit(
      [&](const auto& grid) { const Wave wave(grid, maze.passages, maze.start.cell, record); },
      *maze.grid);
  return numbers;
}

}  // namespace puzzlebook
