format: 1
title: Disjoint groups
givens: |
  . 4 .  . . .  . 9 3
  . . .  . . .  . . .
  . . .  5 7 .  6 . .
  . . .  8 . .  . 5 4
  . . .  9 . 4  . . .
  9 5 .  . . 2  . . .
  . . 7  . 8 9  . . .
  . . .  . . .  . . .
  8 1 .  . . .  . 2 .
rules:
  disjoint: true
