format: 1
title: Renban lines
givens: |
  . 2 .  . . .  . . .
  . 3 .  . . .  . . .
  . . .  . 5 .  . . .
  . . .  . . .  6 . .
  . . .  . . .  . . .
  . . 5  . . 2  . . .
  . . .  . . .  . . .
  . . .  . . 3  . . 9
  . . .  8 . 6  . . .
rules:
  renbans:
    - r1c1 r1c2 r2c2 r2c1 r3c1
    - r2c3 r3c2 r4c1
    - r2c4 r3c5 r4c4 r4c3 r3c3
    - r4c9 r3c9 r3c8 r2c7
    - r5c6 r4c6 r4c7 r3c7 r2c6
    - r6c3 r5c3 r5c2 r6c1
    - r6c5 r7c6 r8c7
    - r6c9 r5c9 r5c8
    - r8c8 r7c8 r7c7
    - r9c1 r8c1 r8c2 r9c3 r8c4
    - r9c7 r8c6 r8c5 r9c5
    - r9c9 r8c9 r7c9 r6c8
