format: 1
title: Arrows
givens: |
  . . .  . . .  . . .
  . . 5  . . .  . . .
  . . .  . . 5  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . 5 .  . . .  . . .
  . . 7  . 4 .  . 6 .
  . . .  . . 1  . . .
  . . .  . . .  . . .
rules:
  arrows:
    - r1c1 = r1c2 r2c2
    - r3c4 = r2c4 r2c5 r1c5
    - r3c5 = r3c6 r3c7 r3c8
    - r4c2 = r4c1 r3c1 r2c1
    - r4c5 = r5c4 r6c3 r5c2
    - r5c6 = r4c6 r4c7 r4c8
    - r5c7 = r6c8 r6c9 r7c9
    - r6c5 = r7c4 r8c5 r8c6
    - r7c3 = r6c2 r5c1
    - r7c6 = r6c7 r7c8
    - r8c4 = r9c3 r9c2 r9c1
    - r9c6 = r8c7 r9c8
