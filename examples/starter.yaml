# A short book to make your own; this is what plain 'init' writes.
# Change anything here, save, and run: puzzlebook build book.yaml
title: My Book of Mazes
seed: 1  # another number gives other mazes

page:
  size: a4  # a4, letter, a5 ...

sections:
  - title: Little explorers
    count: 6
    age: 5  # 3 to 12, teen or adult: sets the size and the width of the paths
    theme: mixed  # or animals, dinosaurs, space ...: puzzlebook list themes

  - title: Getting tricky
    count: 6
    age: 7 to 10
    difficulty: easy to hard

  - title: Shapes
    count: 3
    shape: [heart, cat, rocket]  # puzzlebook list shapes
