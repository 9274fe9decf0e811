format: 1
title: Modular lines
givens: |
  . . 2  . . .  . 3 .
  . . .  . 3 .  6 . .
  . . .  . . 8  . . 1
  . . .  . . .  . . .
  . . .  2 . 4  . . 6
  . 5 4  . . .  . . 3
  . 1 .  . . .  . . .
  8 . 6  . 4 .  . 1 .
  . . .  . . .  . . 8
rules:
  parity-lines:
    - r2c2 r3c1 r2c1 r1c1
    - r9c1 r8c1 r7c1 r8c2 r7c3 r6c3 r7c4
  entropic-lines:
    - r3c4 r4c4 r4c3 r4c2
    - r6c1 r5c1 r6c2 r5c3
    - r8c8 r8c9 r9c9
  modular-lines:
    - r1c5 r1c4 r1c3 r2c4 r2c5 r1c6
    - r3c5 r4c6 r5c7 r4c7 r3c8 r3c9 r2c8
    - r6c5 r6c6 r7c5 r8c4 r9c5 r9c4 r8c5
  group-lines:
    - r4c8 r5c8 r6c9 r7c8 r8c7 r7c7 = 1234 56789
