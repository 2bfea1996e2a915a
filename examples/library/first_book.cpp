// Makes a maze, solves it, and writes a book.

#include <iostream>
#include <puzzlebook/maze/maze.hpp>
#include <puzzlebook/press/press.hpp>

int main() {
  namespace pb = puzzlebook;
  try {
    const pb::Maze maze = pb::make_maze({.size = {15, 20}, .algorithm = "wilson", .seed = 7});
    const auto path = pb::solve(*maze.grid, maze.passages, maze.start.cell, maze.finish.cell);
    std::cout << path.size() << " cells to the finish, effort " << pb::effort(maze) << "\n";

    const pb::Job job = pb::parse_job("{title: First, sections: [{count: 4, age: 6}]}");
    const pb::Summary summary = pb::Press().build(job, {.output = "first.pdf"});
    std::cout << summary.pages << " pages\n";
  } catch (const std::exception& error) {
    std::cerr << error.what();
    return 1;
  }
}
