format: 1
title: Lockout lines
givens: |
  4 . .  . . .  . . .
  . 5 .  . . .  6 3 1
  . . .  . . 9  . . .
  . . .  2 . .  7 . .
  1 . .  5 . .  3 . .
  . 8 .  . . .  . . .
  . . .  . . 5  . . .
  . . .  . 1 .  2 . .
  . . .  9 . .  . 7 6
rules:
  slow-thermometers:
    - r2c5 r1c6 r1c7 r1c8
    - r4c7 r3c6 r4c5
    - r6c1 r6c2 r5c2
  nabners:
    - r4c9 r5c8 r6c9
    - r8c4 r9c4 r8c5 r7c4
    - r9c8 r8c7 r8c8 r7c9
  lockout-lines:
    - r2c6 r1c5 r2c4 r3c5 = 1
    - r4c2 r3c3 r2c2 r1c2 = 1
    - r9c1 r9c2 r9c3 r8c2 r7c1 r7c2 = 1
  step-lines:
    - r4c1 r3c1 r3c2 r2c1
