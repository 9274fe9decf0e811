format: 1
title: Lunchboxes
givens: |
  9 . .  . . .  4 1 .
  4 . .  . 8 .  . . .
  . 3 .  . . .  . . .
  . 8 .  . . .  1 . 9
  . . .  6 . 2  . 3 .
  . 5 6  . . .  . . .
  . . .  . . .  . . .
  5 . .  7 . .  . . .
  6 . .  . . 4  . . .
rules:
  lunchboxes:
    - r2c4 r2c3 r3c3 r3c2 r3c1 r4c1 = 0
    - r4c6 r4c5 r3c5 r3c4 = 11
    - r6c2 r6c1 r7c1 r7c2 = 0
    - r9c4 r9c5 r8c5 r8c4 r7c4 r7c5 r6c5 = 17
  rellik-cages:
    - r1c9 r2c9 = 5
    - r7c7 r8c7 = 6
  equality-cages:
    - r3c7 r3c8
    - r4c4 r5c4
  digit-counts:
    - r4c8 r4c9 r5c8 r5c9 r6c8 r6c9 = 0x7
