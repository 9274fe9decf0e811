format: 1
title: Dutch flatmates
givens: |
  . 9 7  . . .  . . .
  . . .  5 . .  . . .
  6 . .  9 4 .  . . .
  1 5 9  . . .  . . .
  . 3 .  . . .  . . .
  . . .  . . .  . . 3
  . 6 .  . . .  . . 7
  . . .  8 . 5  . . 1
  . 8 .  4 . .  . . .
rules:
  anti-taxicab: true
  dutch-flatmates: true
