format: 1
title: Windoku
givens: |
  . . 9  . . 1  3 . .
  . 6 .  . . .  . . 7
  . . 2  . . .  . . .
  6 . 5  . . 9  . . .
  . . .  . . .  . . .
  . . .  4 . .  2 . 6
  . . .  . . .  7 . .
  9 . .  . . .  . 8 .
  . . 7  2 . .  4 . .
rules:
  windoku: true
