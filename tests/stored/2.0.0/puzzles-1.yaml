---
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
---
format: 1
title: Dutch flatmates
givens: |
  . 9 7  . . .  . . .
  . . .  5 . .  . . .
  6 . .  9 4 .  . . .
  1 5 9  . . .  . . .
  . 3 .  . . .  . . .
  . . .  . . .  . . 3
  . 6 .  . . .  . . 7
  . . .  8 . 5  . . 1
  . 8 .  4 . .  . . .
rules:
  anti-taxicab: true
  dutch-flatmates: true
---
format: 1
title: Global entropy
givens: |
  . . .  . . .  . . .
  8 . 2  9 . .  6 . 3
  . 9 .  . . .  . . 7
  . . .  . . .  . . .
  . . .  5 . .  . 6 .
  . . 4  2 . .  . 1 .
  . . .  . . 1  5 . .
  . . 5  . . .  . 8 .
  6 . .  . . .  2 . .
rules:
  every-2x2:
    - 123 456 789
  connected-digits:
    - '13456789'
---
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
---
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
---
format: 1
title: Lunchboxes
givens: |
  9 . .  . . .  4 1 .
  4 . .  . 8 .  . . .
  . 3 .  . . .  . . .
  . 8 .  . . .  1 . 9
  . . .  6 . 2  . 3 .
  . 5 6  . . .  . . .
  . . .  . . .  . . .
  5 . .  7 . .  . . .
  6 . .  . . 4  . . .
rules:
  lunchboxes:
    - r2c4 r2c3 r3c3 r3c2 r3c1 r4c1 = 0
    - r4c6 r4c5 r3c5 r3c4 = 11
    - r6c2 r6c1 r7c1 r7c2 = 0
    - r9c4 r9c5 r8c5 r8c4 r7c4 r7c5 r6c5 = 17
  rellik-cages:
    - r1c9 r2c9 = 5
    - r7c7 r8c7 = 6
  equality-cages:
    - r3c7 r3c8
    - r4c4 r5c4
  digit-counts:
    - r4c8 r4c9 r5c8 r5c9 r6c8 r6c9 = 0x7
---
format: 1
title: Modular lines
givens: |
  . . 2  . . .  . 3 .
  . . .  . 3 .  6 . .
  . . .  . . 8  . . 1
  . . .  . . .  . . .
  . . .  2 . 4  . . 6
  . 5 4  . . .  . . 3
  . 1 .  . . .  . . .
  8 . 6  . 4 .  . 1 .
  . . .  . . .  . . 8
rules:
  parity-lines:
    - r2c2 r3c1 r2c1 r1c1
    - r9c1 r8c1 r7c1 r8c2 r7c3 r6c3 r7c4
  entropic-lines:
    - r3c4 r4c4 r4c3 r4c2
    - r6c1 r5c1 r6c2 r5c3
    - r8c8 r8c9 r9c9
  modular-lines:
    - r1c5 r1c4 r1c3 r2c4 r2c5 r1c6
    - r3c5 r4c6 r5c7 r4c7 r3c8 r3c9 r2c8
    - r6c5 r6c6 r7c5 r8c4 r9c5 r9c4 r8c5
  group-lines:
    - r4c8 r5c8 r6c9 r7c8 r8c7 r7c7 = 1234 56789
---
format: 1
title: Numbered rooms
givens: |
  2 . .  . . .  . 4 .
  . . 9  6 . .  . . 2
  6 4 .  . . .  . . .
  . . .  . . 2  . 9 .
  . . 5  9 . .  . . .
  . . .  . . 7  . . .
  . . .  7 . .  3 2 .
  . . .  . . .  . . .
  5 3 .  . . .  4 . .
rules:
  numbered-rooms:
    - column 1 from the top = 1
    - column 5 from the top = 8
    - row 1 from the right = 8
    - column 9 from the top = 4
    - row 2 from the left = 1
    - row 3 from the left = 1
    - row 5 from the left = 9
    - row 9 from the left = 8
    - column 5 from the bottom = 5
    - column 9 from the bottom = 5
  full-ranks:
    - row 4 from the left = 11
    - row 6 from the right = 14
  no-tied-lines: true
---
format: 1
title: Skyscrapers
givens: |
  . . .  7 . .  2 1 .
  5 . .  . . .  . . .
  . . 2  3 . .  5 6 .
  . . 9  . . .  . . .
  . . .  . . .  . 5 .
  . . .  . . .  . . .
  1 6 .  . . .  . 9 .
  . . .  4 . .  . . 1
  . . .  . 1 6  . 7 .
rules:
  skyscrapers:
    - column 2 from the top = 4
    - column 5 from the top = 4
    - column 8 from the top = 3
    - row 2 from the left = 3
    - row 2 from the right = 3
    - row 4 from the left = 3
    - row 4 from the right = 4
    - row 5 from the left = 3
    - row 5 from the right = 2
    - row 7 from the left = 5
    - row 7 from the right = 2
    - column 8 from the bottom = 2
  hidden-skyscrapers:
    - column 9 from the top = 3
    - row 3 from the left = 4
    - column 6 from the bottom = 4
---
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
---
format: 1
title: X sums
givens: |
  . . .  . . .  . . 3
  . . .  . . .  . . .
  . 7 .  . . 4  5 . 2
  6 . .  . . .  7 9 .
  . 1 .  6 . 2  . . .
  . . 9  . . .  . . .
  2 . .  . . .  . . .
  . . .  . . .  . . 8
  . 9 3  8 . .  2 . .
rules:
  x-sums:
    - column 4 from the top = 45
    - column 5 from the top = 35
    - row 2 from the left = 36
    - row 3 from the left = 45
    - row 5 from the right = 27
    - row 6 from the right = 28
    - column 2 from the bottom = 45
    - column 7 from the bottom = 6
    - column 8 from the bottom = 33
    - row 9 from the right = 1
---
format: 1
title: Zippers
givens: |
  . . .  4 . .  3 1 .
  . . .  . . .  . . .
  5 . .  . . .  . . 2
  4 . 7  3 . .  . . .
  . 8 .  . . .  . . .
  . 5 9  8 1 .  . . .
  . . 4  . . .  . . .
  . . .  6 . .  7 . .
  . 6 .  . . .  . . 8
rules:
  sum-lines:
    - r1c8 r2c8 r3c9 r3c8 = 9
    - r8c5 r8c6 r7c6 r6c6 = 20
    - r9c6 r8c7 r9c8 ~ r9c5 = 23 loop
  zippers:
    - r1c5 r2c4 r3c5
    - r3c3 r2c2 r1c1 r1c2 r2c3
    - r7c9 r6c9 r5c8
    - r8c3 r7c2 r8c1 r9c2
  double-arrows:
    - r4c2 r3c1 r4c1
    - r5c6 r4c6 r4c5 r3c6 r2c5
    - r7c7 r8c8 r8c9 r9c9
