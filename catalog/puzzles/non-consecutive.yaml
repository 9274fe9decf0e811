format: 1
title: Non-consecutive
givens: |
  . . .  . . .  . . 6
  1 . .  . . .  . . .
  . 5 .  . 2 .  . . .
  . . .  . . .  . . 3
  . . .  . . 4  . . .
  . 4 9  . . .  2 . .
  . . 1  . . .  . . .
  . . .  . . .  . 2 .
  . . .  . . .  . . .
rules:
  non-consecutive: true
