format: 1
title: Quadruples
givens: |
  . . .  . . .  . 3 .
  . . .  . . .  . . .
  . . .  . 3 .  . . 7
  . . .  . . .  4 . .
  . . 7  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
rules:
  quadruples:
    - r1c3 r1c4 r2c3 r2c4 = 2 3 6 8
    - r1c5 r1c6 r2c5 r2c6 = 1 4 7 9
    - r2c1 r2c2 r3c1 r3c2 = 1 4 6 9
    - r2c8 r2c9 r3c8 r3c9 = 2 6 7 9
    - r4c3 r4c4 r5c3 r5c4 = 1 3 6 7
    - r4c6 r4c7 r5c6 r5c7 = 2 4 9 9
    - r6c1 r6c2 r7c1 r7c2 = 1 2 3 7
    - r6c3 r6c4 r7c3 r7c4 = 4 4 9 9
    - r6c8 r6c9 r7c8 r7c9 = 2 5 5 8
    - r7c6 r7c7 r8c6 r8c7 = 3 4 6 7
    - r8c2 r8c3 r9c2 r9c3 = 1 3 5 6
    - r8c8 r8c9 r9c8 r9c9 = 1 4 6 9
