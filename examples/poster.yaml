# One huge maze across twelve sheets, to glue together.
seed: 9
page: {size: a4, margin: 10mm}

sections:
  - title: The Great Maze
    poster: 3x4
    size: 110x210
    difficulty: hard
