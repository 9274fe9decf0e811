format: 1
title: Skyscrapers
givens: |
  . . .  7 . .  2 1 .
  5 . .  . . .  . . .
  . . 2  3 . .  5 6 .
  . . 9  . . .  . . .
  . . .  . . .  . 5 .
  . . .  . . .  . . .
  1 6 .  . . .  . 9 .
  . . .  4 . .  . . 1
  . . .  . 1 6  . 7 .
rules:
  skyscrapers:
    - column 2 from the top = 4
    - column 5 from the top = 4
    - column 8 from the top = 3
    - row 2 from the left = 3
    - row 2 from the right = 3
    - row 4 from the left = 3
    - row 4 from the right = 4
    - row 5 from the left = 3
    - row 5 from the right = 2
    - row 7 from the left = 5
    - row 7 from the right = 2
    - column 8 from the bottom = 2
  hidden-skyscrapers:
    - column 9 from the top = 3
    - row 3 from the left = 4
    - column 6 from the bottom = 4
