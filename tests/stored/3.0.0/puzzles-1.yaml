---
format: 1
size: 6
rules:
  thermometers:
    - r1c2 r1c1 r2c1 r2c2 r2c3
    - r2c5 r2c4 r3c4 r4c4 r5c4
    - r3c1 r3c2 r4c2
  cages:
    - r1c3 r1c4 r1c5 = 14
    - r2c6 r3c6 = 11
    - r4c3 r5c3 = 4
    - r4c5 r4c6 = 3
    - r5c1 r6c1 = 10
    - r5c5 r6c5 = 9
    - r6c3 r6c4 = 3
---
format: 1
size: 6
givens: |
  . . .  . . .
  . . .  . . .
  . . .  . . .
  3 . .  . . .
  . . .  . . .
  . . .  . . .
rules:
  renbans:
    - r1c6 r1c5 r2c5 r2c4
    - r2c6 r3c6 r4c6 r4c5
    - r3c1 r3c2 r4c2 r4c1
  arrows:
    - r1c2 = r1c1 r2c1 r2c2
    - r5c3 = r5c4 r4c4
    - r5c5 = r5c6 r6c6
    - r6c2 = r5c2 r5c1
---
format: 1
id: played
columns: {page: 3}
size: 4
givens: "1..4.........2.1"
entries: ".3.............."
marks: {r1c3: [2]}
notes: {r2c1: [2]}
rules:
  cages: [r4c1 r3c1 = 7, r3c3 r3c4 = 5]
---
format: 1
layout: butterfly
givens: |
  . 4 .  . . .  1 2 9  . 5 4
  9 . .  . . 4  . 7 .  6 . .
  . . .  . 9 2  5 . 6  . 8 1
  8 1 .  . . .  . 5 .  1 9 8
  7 6 .  . . 8  9 3 1  . . 7
  2 . .  9 7 .  . . .  5 . .
  . 9 7  . . 6  . . 3  . . .
  4 . .  . . 9  6 1 .  . 4 3
  . . .  . . 5  2 . 7  . . .
  . . .  . 6 7  . . 9  . 8 .
  . . 5  8 . 2  . . .  7 . .
  1 . 6  . . 4  . 7 8  6 . .
