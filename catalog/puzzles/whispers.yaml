format: 1
title: German whispers
givens: |
  6 . .  . 5 .  . 8 .
  . . .  7 . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  2 . .  . . .  . . .
  4 . .  . . .  . . .
  . . .  . . .  9 . .
  9 . .  . . .  . . .
  . . .  . . .  . . .
rules:
  whispers:
    - r2c8 r1c8 r1c7 r1c6 r2c6 r3c7
    - r3c1 r2c2 r1c3
    - r3c2 r4c2 r4c3 r3c3 r2c4 r1c4
    - r4c6 r4c7 r5c7 r6c6 r5c5 r5c4
    - r5c9 r6c8 r7c7 r7c6
    - r6c3 r7c2 r8c1 r9c2
    - r7c1 r6c2 r5c2
    - r7c4 r8c5 r9c5 r9c6 r8c7 r8c8
