format: 1
title: X sums
givens: |
  . . .  . . .  . . 3
  . . .  . . .  . . .
  . 7 .  . . 4  5 . 2
  6 . .  . . .  7 9 .
  . 1 .  6 . 2  . . .
  . . 9  . . .  . . .
  2 . .  . . .  . . .
  . . .  . . .  . . 8
  . 9 3  8 . .  2 . .
rules:
  x-sums:
    - column 4 from the top = 45
    - column 5 from the top = 35
    - row 2 from the left = 36
    - row 3 from the left = 45
    - row 5 from the right = 27
    - row 6 from the right = 28
    - column 2 from the bottom = 45
    - column 7 from the bottom = 6
    - column 8 from the bottom = 33
    - row 9 from the right = 1
