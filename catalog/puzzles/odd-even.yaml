format: 1
title: Odd and even
givens: |
  . . .  3 9 .  . . .
  4 . .  . . .  . . .
  . 5 .  . 8 .  . 9 .
  . . .  . . .  . 7 .
  8 . .  . . .  . . .
  . . .  1 7 .  . . .
  . . .  . . .  . . 1
  . . .  . 5 .  . . 6
  5 8 .  4 . .  2 . .
rules:
  odd: r1c5 r3c3 r4c8 r5c3 r5c7 r6c2 r6c4 r6c6 r7c5 r8c6
  even: r2c4 r2c6 r3c5 r3c7 r4c2 r4c4 r4c6 r5c1 r5c9 r6c8 r7c3 r7c7 r8c4 r9c5
