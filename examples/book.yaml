# A first book: three sections that grow, with answers at the back.
title: The Big Book of Mazes
subtitle: Thirty-six ways to get lost
seed: 7
page: {size: a4}

maze:
  algorithm: [stalkself, division]  # a list is used in turn

sections:
  - title: Warm up
    count: 12
    per_page: 4
    size: 7x9 to 10x13  # a range grows through the section

  - title: Getting tricky
    count: 12
    per_page: 2
    size: 18x11 to 28x17

  - title: For experts
    count: 10
    size: 20x26 to 34x44

  - title: Into the middle
    count: 2
    size: 25x31
    start: top
    finish: center
