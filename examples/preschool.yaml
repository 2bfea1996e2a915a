# Wide paths and pictures to colour, for ages three to five.
title: My First Mazes
subtitle: Find the way, then colour the pictures
seed: 5
page: {size: a4}
style: {walls: rounded, stars: false}
front: {belongs_to: true, instructions: true}
answers: {per_page: 6}

sections:
  - title: Animal friends
    count: 4
    age: 3 to 4
    theme: animals
    frame: flowers

  - title: Dinosaurs
    count: 4
    age: 4 to 5
    theme: dinosaurs
    frame: leaves

  - title: Blast off!
    count: 4
    age: 5
    theme: space
    frame: stars
