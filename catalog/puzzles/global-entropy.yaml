format: 1
title: Global entropy
givens: |
  . . .  . . .  . . .
  8 . 2  9 . .  6 . 3
  . 9 .  . . .  . . 7
  . . .  . . .  . . .
  . . .  5 . .  . 6 .
  . . 4  2 . .  . 1 .
  . . .  . . 1  5 . .
  . . 5  . . .  . 8 .
  6 . .  . . .  2 . .
rules:
  every-2x2:
    - 123 456 789
  connected-digits:
    - '13456789'
