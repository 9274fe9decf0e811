format: 1
title: Zippers
givens: |
  . . .  4 . .  3 1 .
  . . .  . . .  . . .
  5 . .  . . .  . . 2
  4 . 7  3 . .  . . .
  . 8 .  . . .  . . .
  . 5 9  8 1 .  . . .
  . . 4  . . .  . . .
  . . .  6 . .  7 . .
  . 6 .  . . .  . . 8
rules:
  sum-lines:
    - r1c8 r2c8 r3c9 r3c8 = 9
    - r8c5 r8c6 r7c6 r6c6 = 20
    - r9c6 r8c7 r9c8 ~ r9c5 = 23 loop
  zippers:
    - r1c5 r2c4 r3c5
    - r3c3 r2c2 r1c1 r1c2 r2c3
    - r7c9 r6c9 r5c8
    - r8c3 r7c2 r8c1 r9c2
  double-arrows:
    - r4c2 r3c1 r4c1
    - r5c6 r4c6 r4c5 r3c6 r2c5
    - r7c7 r8c8 r8c9 r9c9
