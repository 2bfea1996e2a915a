# A book in Russian, with its built-in words and captions translated.
title: Весёлые лабиринты
subtitle: Для детей от 5 до 8 лет
language: ru
seed: 4
page: {size: a4}
style: {markers: words}
front: {belongs_to: true, instructions: true, contents: true}

sections:
  - title: В сказке
    count: 4
    age: 5 to 6
    theme: fairy-tale

  - title: Собери слово
    count: 2
    age: 7
    spell: [ЁЖИК, РАДУГА]

  - title: Фигуры
    count: 2
    shape: [mushroom, fish]
