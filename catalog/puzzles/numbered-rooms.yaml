format: 1
title: Numbered rooms
givens: |
  2 . .  . . .  . 4 .
  . . 9  6 . .  . . 2
  6 4 .  . . .  . . .
  . . .  . . 2  . 9 .
  . . 5  9 . .  . . .
  . . .  . . 7  . . .
  . . .  7 . .  3 2 .
  . . .  . . .  . . .
  5 3 .  . . .  4 . .
rules:
  numbered-rooms:
    - column 1 from the top = 1
    - column 5 from the top = 8
    - row 1 from the right = 8
    - column 9 from the top = 4
    - row 2 from the left = 1
    - row 3 from the left = 1
    - row 5 from the left = 9
    - row 9 from the left = 8
    - column 5 from the bottom = 5
    - column 9 from the bottom = 5
  full-ranks:
    - row 4 from the left = 11
    - row 6 from the right = 14
  no-tied-lines: true
