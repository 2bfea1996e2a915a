maze: Maze {number}
mazes: Mazes
puzzles: Puzzles
answers: Answers
answer_on: Answer on page {page}
answer_in_key: Answers, page {page}
from_page: page {page}
start: Start
finish: Finish
name: "Name:"
date: "Date:"
contents: Contents
belongs_to: This book belongs to
copyright: "© {year} {author}\nAll rights reserved."
how_to_play: How to play
maze_instructions: "Put your pencil on the start and find the way to the finish. You may not cross a wall.\nIf you come to a dead end, go back and try another way."
instructions_answers: Stuck? The answers are at the back of the book.
maze_bridges: Some paths go over and under each other. At a bridge, keep straight on.
spell_caption: Find the way, and write down what you meet on it!
reveal_caption: Find the way, then colour it in to see the picture!
poster_map: Cut each sheet along its marks at the left and top, then glue it over its neighbours in this order.
poster_sheet: Row {row}, column {column}
