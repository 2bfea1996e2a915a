# A birthday present: a name maze, a spelt greeting and a hidden picture.
title: Happy Birthday, Mia!
subtitle: Four mazes made just for you
seed: 8
page: {size: a4}
style: {walls: rounded, wall_color: navy, solution_color: pink}

sections:
  - title: Your name
    shape: {text: MIA}
    start_picture: cat
    finish_picture: 🎂
    caption: Lead the cat through your name to the cake!
    frame: bunting

  - title: A secret message
    age: 8
    spell: HAPPY BIRTHDAY
    frame: confetti

  - title: Hidden pictures
    count: 2
    size: 24x28
    reveal: [heart, {text: "8"}]
    frame: hearts

back:
  - title: Well done!
    picture: unicorn
    text: You found every way. Colour in the unicorn, and have a wonderful day!
