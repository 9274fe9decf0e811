format: 1
title: Killer
givens: |
  . . .  . . .  2 . 7
  . . .  3 8 .  . 1 6
  . . .  . 4 2  . . .
  7 8 .  . . 1  . . .
  . 4 .  9 . .  . . 3
  . . .  . . .  . . .
  9 3 .  . . .  . . .
  . . 2  1 . .  6 . .
  . . 8  . 3 .  . . .
rules:
  cages:
    map: |
      a a a b c c d d e
      a a f b b g g h e
      i j f f k k k h l
      i j m n n o o o l
      p p m q r s o t t
      p u u q r s s v v
      w w x x r s y v v
      z A x B B y y C C
      z A A B D D E E E
    sums: {a: 20, b: 16, c: 10, d: 10, e: 13, f: 22, g: 11, h: 6, i: 15, j: 9, k: 9, l: 11,
      m: 4, n: 10, o: 23, p: 12, q: 17, r: 14, s: 19, t: 9, u: 14, v: 15, w: 12, x: 15, y: 15,
      z: 5, A: 20, B: 12, C: 8, D: 9, E: 20}
