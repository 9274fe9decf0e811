format: 1
title: Between lines
givens: |
  5 . .  . . .  . . .
  6 . .  . . 9  . . .
  . . .  7 3 .  . . .
  . . 5  2 . 3  . . 4
  . . .  . . .  . . .
  . . .  . 7 .  . . .
  . . 7  8 . .  . . .
  . . 6  . . .  2 . .
  . . .  . . .  . . .
rules:
  between-lines:
    - r1c1 r2c2 r2c3 r2c4 r3c5 r3c6
    - r1c7 r1c6 r1c5
    - r2c6 r3c7 r4c8 r3c9 r2c8 r1c8
    - r5c4 r6c5 r5c6 r4c5
    - r5c8 r5c7 r6c6 r7c7 r6c8 r5c9
    - r6c2 r5c2 r5c3 r4c3 r4c4
    - r7c8 r8c9 r9c8 r8c7 r8c6
    - r9c1 r8c1 r7c2 r6c1 r5c1 r4c1
    - r9c5 r9c4 r9c3 r8c3 r7c3 r7c4
