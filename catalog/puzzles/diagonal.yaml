format: 1
title: Diagonal
givens: |
  . . .  9 2 .  . . .
  6 . .  3 . .  . 5 .
  . . .  . . .  . . .
  . . .  . . 3  6 . 4
  . . .  5 9 7  . . .
  3 . 2  8 . .  . . .
  . . .  . . .  . . .
  . 1 .  . . 9  . . 7
  . . .  . 5 4  . . .
rules:
  diagonal: true
