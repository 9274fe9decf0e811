format: 1
title: XV
givens: |
  . . .  3 . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  6 . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
rules:
  all-xv-given: true
  xv:
    - r1c2 r1c3 = X
    - r1c4 r1c5 = X
    - r1c7 r1c8 = X
    - r2c1 r3c1 = V
    - r2c2 r3c2 = X
    - r2c4 r2c5 = V
    - r2c5 r3c5 = X
    - r2c7 r2c8 = X
    - r2c9 r3c9 = X
    - r3c3 r4c3 = X
    - r4c2 r4c3 = V
    - r4c4 r5c4 = X
    - r5c3 r5c4 = X
    - r5c3 r6c3 = V
    - r5c6 r6c6 = X
    - r5c7 r6c7 = V
    - r5c8 r5c9 = V
    - r6c5 r6c6 = V
    - r6c5 r7c5 = V
    - r6c8 r7c8 = X
    - r7c2 r7c3 = X
    - r7c6 r8c6 = X
    - r7c8 r8c8 = V
    - r8c1 r9c1 = V
    - r8c2 r9c2 = X
    - r8c8 r9c8 = X
    - r9c6 r9c7 = V
