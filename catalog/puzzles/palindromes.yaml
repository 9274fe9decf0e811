format: 1
title: Palindromes
givens: |
  4 8 .  . 5 .  . . .
  . 5 .  . 9 .  . . 8
  . . .  3 2 .  . . 1
  . 6 .  . . .  . . .
  3 . .  . 6 .  . 9 .
  . . .  7 . .  . . .
  . . .  . . .  . 6 .
  7 . .  . . .  9 . .
  . 4 .  . . .  7 . .
rules:
  palindromes:
    - r1c4 r2c4 r3c3 r4c2 r4c1
    - r1c6 r2c6 r3c7 r4c8 r4c9
    - r9c4 r8c4 r7c3 r6c2 r6c1
    - r9c6 r8c6 r7c7 r6c8 r6c9
