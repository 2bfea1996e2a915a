# A folded booklet for a home printer that prints on both sides.
template: booklet
title: Mazes for the Road
seed: 6
page: {size: a4}  # the paper before it is folded
front: {instructions: true}

sections:
  - count: 8
    age: 6 to 8
    theme: [vehicles, farm]
