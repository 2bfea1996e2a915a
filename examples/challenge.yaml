# 100 mazes that rise from a warm-up to fiendish.
title: The Maze Challenge
subtitle: 100 mazes, from a warm-up to fiendish
seed: 11
page: {size: a4}
front: {contents: true}

sections:
  - title: Warm up
    count: 20
    per_page: 4
    size: 10x13 to 14x18
    difficulty: easiest to easy

  - title: Steady on
    count: 20
    per_page: 2
    size: 21x13 to 28x17
    difficulty: easy to medium

  - title: Tricky
    count: 30
    size: 19x25 to 25x33
    difficulty: medium to hard

  - title: Fiendish
    count: 30
    size: 25x33 to 34x44
    difficulty: hard to hardest
