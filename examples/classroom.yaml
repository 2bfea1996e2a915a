# A class set: each child gets their own maze, and the teacher one key.
template: worksheet
title: Friday Mazes
seed: today  # new sheets each day
output: classroom-{date}.pdf
page: {size: a4}

sections:
  - age: 7
    theme: ocean
    caption: "Dive in, {name}! Which numbers are on the way?"
    spell: 3 6 9 12 15 18
    names: |
      Amara
      Ben
      Chloé
      Dmitri
      Elif
      Finn
      Grace
      Hugo
      Isla
      José
      Kenji
      Zoë
