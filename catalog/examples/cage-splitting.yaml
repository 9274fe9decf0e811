---
format: 1
rules:
  cages:
    map: |
      a b b c c d d d e
      a b f f c g d e e
      a h h i i g j k k
      l m m i i n j o o
      l m p q q n j r o
      l l p q s s r r t
      l u p v v w r x t
      u u u v y w x x t
      z z A A y B B B t
    sums: {a: 9, b: 14, c: 14, d: 16, e: 14, f: 16, g: 11, h: 13, i: 19, j: 21, k: 13, l: 32,
      m: 10, n: 12, o: 14, p: 12, q: 16, r: 19, s: 5, t: 19, u: 19, v: 17, w: 6, x: 20, y: 12,
      z: 11, A: 7, B: 14}
  xv:
    - r3c5 r4c5 = V
