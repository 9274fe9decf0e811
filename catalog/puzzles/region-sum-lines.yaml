format: 1
title: Region sum lines
givens: |
  9 6 .  . . .  . . .
  . 8 .  . . .  . . .
  . . 3  . . .  4 1 7
  . 1 .  . . .  . . .
  . . .  . . .  . . 4
  . . 5  3 . 7  . . 2
  8 . .  . . .  . . .
  . . 7  . . .  . . 6
  . . .  . 1 .  . . .
rules:
  region-sum-lines:
    - r1c4 r2c4 r3c3 r3c2 r2c1
    - r1c8 r2c9 r3c9 r4c9 r5c8 r5c7 r4c7
    - r5c5 r4c5 r4c6 r3c6 r2c6 r1c6 r1c5
    - r8c2 r7c1 r6c2 r5c1 r4c2 r4c3
    - r8c3 r7c2 r6c3 r5c2
    - r8c7 r8c8 r9c8 r9c7 r9c6 r9c5 r8c5 r7c5
