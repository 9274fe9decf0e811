format: 1
title: Thermometers
givens: |
  . . .  . . .  . . .
  . . .  2 . .  . . .
  . . .  . . .  6 . .
  9 3 .  . . .  . . .
  . . .  . 5 .  . . .
  . . 6  . . .  . . .
  . 5 .  . . .  . . .
  . 1 4  . . .  . . .
  . . .  . . .  . . .
rules:
  thermometers:
    - r1c5 r2c6 r3c5 r4c6 r5c6
    - r2c9 r1c8 r1c7 r2c7 r2c8
    - r3c1 r2c1 r2c2 r2c3 r1c4
    - r4c5 r4c4 r3c4
    - r6c4 r5c3 r4c2 r5c1 r6c2
    - r6c8 r5c7 r4c8 r5c9 r6c9
    - r8c2 r8c1 r9c1 r9c2 r9c3
    - r8c6 r7c6 r7c5 r8c5 r9c5
    - r9c7 r9c8 r8c9 r7c9 r7c8
