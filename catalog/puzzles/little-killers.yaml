format: 1
title: Little killer
givens: |
  4 . .  . 6 .  . . .
  2 . .  7 . .  . . .
  . . .  . . 2  . . .
  6 . .  . . .  . . .
  . . .  . . 8  . . .
  . . .  . . .  6 . .
  9 . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . 7  . . .
rules:
  little-killers:
    - r1c5 down-left = 19
    - r1c5 down-right = 18
    - r1c6 down-right = 20
    - r2c1 up-right = 10
    - r2c9 up-left = 4
    - r3c1 up-right = 20
    - r5c9 down-left = 29
    - r6c9 down-left = 18
    - r9c2 up-left = 8
    - r9c3 up-left = 18
    - r9c4 up-left = 14
    - r9c7 up-right = 13
    - r9c8 up-right = 9
