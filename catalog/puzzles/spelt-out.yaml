format: 1
title: Spelt out
givens: |
  7 4 .  . . .  . . 2
  . . .  . 6 .  . 1 .
  . . 2  . . .  . . .
  . . .  9 7 4  . . .
  . . .  . . .  . . .
  6 . 8  . . .  . . .
  4 . .  . . .  . . 1
  . . .  . . .  2 3 .
  9 . .  . 1 .  4 . .
rules:
  candidates:
    - r2c5 = 56
    - r2c7 = 123
  pair-lines:
    - r5c3 r6c3 r7c3 = 17 19 22 27 29 35 37 39 41 48 57 63 66 73 76 84 86 87 91 94
  all-pairs-lines:
    - r6c6 r5c7 r6c8 = not 13 31 34 43 66 67 76 88 89 98 99
  pattern-lines:
    - r2c6 r1c7 r1c6 = [13]*[^13]+.?
    - r4c9 r4c8 r3c8 r4c7 r4c6 r5c6 = [13]*[^13]+.?
  state-machines:
    - r5c4 r4c4 / r9c7 r8c6 = RlT_qKBa-C0v8zCy
  either:
    - - cages:
          - r5c6 r6c6 = 13
      - renbans:
          - r1c6 r1c5 r2c6 r3c6
        numbered-rooms:
          - column 5 from the top = 1
      - sums:
          - '- r1c5 + r1c4 + 2 * r1c3 = 12'
        cages:
          - r7c4 r7c5 r7c6 = 21
    - - sums:
          - '- r3c9 - r4c9 + r5c9 - 3 * r6c9 = -23'
        cages:
          - r7c2 r7c3 r8c2 r8c3 r9c3 = 28
      - cages:
          - r7c1 r7c2 = 8
