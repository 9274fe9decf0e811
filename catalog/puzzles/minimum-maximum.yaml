format: 1
title: Minimum and maximum
givens: |
  . 7 .  . . .  . . 8
  . . .  . . .  4 . .
  . . .  . 8 .  . . .
  . . .  . . 4  . . .
  . . .  . . 6  . . .
  . 5 .  . . .  . 6 .
  4 1 .  . . .  . . .
  2 . .  . . .  . . .
  8 . 5  . . .  . . 1
rules:
  minimum: r2c3 r3c6 r4c3 r4c5 r6c3 r6c6 r6c9 r9c9
  maximum: r1c8 r3c2 r5c5 r6c1 r6c4 r7c7 r9c6 r9c8
