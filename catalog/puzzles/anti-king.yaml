format: 1
title: Anti-king
givens: |
  3 . .  6 . .  . 4 .
  . . 1  . . .  . . .
  6 . .  . 3 1  . . .
  . . .  . . .  9 3 4
  . . 6  . . .  7 . .
  2 5 4  . . .  . . .
  . . .  3 1 .  . . 2
  . . .  . . .  4 . .
  . 2 .  . . 5  . . 8
rules:
  anti-king: true
