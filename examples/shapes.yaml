# Every kind of grid, silhouettes, letters, loops and bridges.
title: Mazes of Every Shape
subtitle: Honeycombs, circles, creatures and bridges
seed: 3
page: {size: a4}

sections:
  - title: Ten grids
    count: 10
    grid: [square, hex, triangle, polar, octagon, brick, cairo, rhombille, snub-square, organic]
    algorithm: [stalkself, wilson, backtracker, growing-tree, hunt-and-kill]

  - title: Silhouettes
    count: 6
    shape: [heart, 🐈, kite.svg, t-rex, mushroom, {text: HI}]
    grid: [hex, square, square, square, organic, square]

  - title: Loops
    count: 2
    per_page: 2
    loops: 30% to 100%

  - title: Over and under
    count: 2
    size: 14x18
    weave: 80%
    shape: [rectangle, circle]
