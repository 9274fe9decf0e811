format: 1
title: Counting circles
givens: |
  . . .  . . .  . 1 .
  4 7 .  . . 8  . 5 .
  6 . .  . . .  . . .
  . . .  8 . .  7 . .
  . . .  . 4 .  3 . 2
  . . .  . 6 .  . 8 1
  . . .  4 . .  . . .
  . . .  5 7 .  . . 6
  . . .  . . .  . . .
rules:
  equal-sums:
    - r3c1 r2c2 = r6c1 r5c2 r4c2
  sums:
    - r2c5 + r3c5 - r3c6 = 8
    - 2 * r7c1 + 2 * r8c1 = 18
  counting-circles:
    - r1c2 r2c6 r3c7 r4c4 r5c1 r6c4 r7c5 r7c7 r7c9 r8c3 r8c8 r9c5
  distinct-counts:
    - r6c3 = r7c3 r7c4 r8c4 r9c4
  same-digits:
    - r6c8 r6c7 r5c8 = r6c8 r6c7 r5c8
