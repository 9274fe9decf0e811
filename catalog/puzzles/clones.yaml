format: 1
title: Clones
givens: |
  . . .  . . .  . . 6
  . . .  . . .  . 3 7
  . 5 1  . . .  9 . .
  . . .  . . .  . . .
  . 2 .  . 7 .  . . .
  . . 9  2 8 6  . . .
  9 . .  . . .  . . 2
  . . .  6 . .  3 . .
  8 . .  . . .  . . .
rules:
  clones:
    - r2c2 r2c3 r2c4 r3c2 r3c3 r3c4 r4c2 r4c3 r4c4 = r6c6 r6c7 r6c8 r7c6 r7c7 r7c8 r8c6 r8c7
      r8c8
