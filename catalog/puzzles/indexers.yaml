format: 1
title: Indexers
givens: |
  . . .  . 2 .  . . 5
  3 7 .  . . .  8 . .
  . . 2  . 7 .  . . .
  . . .  . . .  . . .
  . . 1  4 . .  . . .
  5 . 3  . . .  . . .
  9 . .  . . .  . . 3
  . . 7  . . 9  6 . .
  . 6 .  . . .  4 . .
rules:
  column-indexers: r1c7 r3c6 r3c8 r6c3 r8c8
  row-indexers: r2c6 r2c8 r5c1 r6c6 r7c6
  box-indexers: r1c2 r4c4 r6c2
  value-indexers:
    - r3c3 r3c4 r2c4 r1c4 r1c5 r1c6
    - r5c6 r4c6 r5c7 r4c8 r4c9
