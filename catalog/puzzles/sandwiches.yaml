format: 1
title: Sandwich
givens: |
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  2 . .  . . .  . . .
  . . .  1 . .  . . .
rules:
  sandwiches:
    - row 1 = 11
    - column 1 = 21
    - column 2 = 7
    - column 3 = 22
    - column 4 = 35
    - column 5 = 10
    - column 6 = 12
    - column 7 = 12
    - column 8 = 29
    - column 9 = 12
    - row 2 = 0
    - row 3 = 12
    - row 4 = 10
    - row 5 = 14
    - row 6 = 10
    - row 7 = 28
    - row 8 = 6
    - row 9 = 0
