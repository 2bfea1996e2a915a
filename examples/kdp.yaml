# A paperback for Amazon KDP: 100 mazes, with its cover.
template: kdp
title: Amazing Mazes
subtitle: 100 puzzles for ages 6 to 11
author: Your Name
seed: 2027  # give each volume its own
front: {belongs_to: true, contents: true}

print:
  cover:
    color: "#1769aa"
    blurb: |
      Race rockets, rescue dinosaurs and wander through honeycombs!

      100 mazes that grow with your child, with pictures to colour and every answer at the back.

sections:
  - title: First steps
    count: 30
    age: 6 to 7
    difficulty: easy to medium
    theme: mixed

  - title: Adventures
    count: 22
    age: 8
    theme: mixed

  - title: Twists and turns
    count: 24
    age: 9
    grid: [hex, polar, square, octagon]
    difficulty: medium to hard

  - title: Shapes
    count: 12
    shape: [heart, cat, rocket, fish, star, house, butterfly, t-rex, whale, tree, crown, duck]
    size: 24x30
    difficulty: hard

  - title: Maze masters
    count: 12
    age: 11
    difficulty: hard to hardest
