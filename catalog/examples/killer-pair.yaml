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
entries: |
  . 8 2  4 9 6  1 7 .
  . 4 9  7 1 8  2 . .
  1 6 7  5 2 3  8 4 9
  . 1 4  9 3 5  . 8 2
  . 5 3  . 8 7  . 1 4
  . . 8  . 4 1  . . .
  8 . 1  3 6 .  . . .
  . 3 5  8 7 .  . . 1
  4 7 6  1 5 9  3 2 8
marks: |
  35   8    2     4    9    6     1    7    35
  35   4    9     7    1    8     2    356  356
  1    6    7     5    2    3     8    4    9
  67   1    4     9    3    5     67   8    2
  269  5    3     26   8    7     69   1    4
  2679 29   8     26   4    1     5679 3569 3567
  8    29   1     3    6    24    4579 59   57
  29   3    5     8    7    24    469  69   1
  4    7    6     1    5    9     3    2    8
