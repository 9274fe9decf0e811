format: 1
title: Miracle
givens: |
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  2 . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . 1 .
  . . .  . . .  . . .
  . . .  . . .  . . .
rules:
  anti-king: true
  anti-knight: true
  non-consecutive: true
