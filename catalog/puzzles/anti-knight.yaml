format: 1
title: Anti-knight
givens: |
  . . .  . . .  . 1 .
  5 . 4  . . 7  . 2 .
  . . .  . 1 .  . . .
  . . 2  . . .  . . .
  . . .  8 . 4  . . .
  . . .  . . .  9 . .
  . . .  . 2 .  . . .
  . 9 .  3 . .  1 . 7
  . 8 .  . . .  . . .
rules:
  anti-knight: true
