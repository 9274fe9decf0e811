---
format: 1
title: Anti-king
givens: |
  3 . .  6 . .  . 4 .
  . . 1  . . .  . . .
  6 . .  . 3 1  . . .
  . . .  . . .  9 3 4
  . . 6  . . .  7 . .
  2 5 4  . . .  . . .
  . . .  3 1 .  . . 2
  . . .  . . .  4 . .
  . 2 .  . . 5  . . 8
rules:
  anti-king: true
---
format: 1
title: Anti-knight
givens: |
  . . .  . . .  . 1 .
  5 . 4  . . 7  . 2 .
  . . .  . 1 .  . . .
  . . 2  . . .  . . .
  . . .  8 . 4  . . .
  . . .  . . .  9 . .
  . . .  . 2 .  . . .
  . 9 .  3 . .  1 . 7
  . 8 .  . . .  . . .
rules:
  anti-knight: true
---
format: 1
title: Arrows
givens: |
  . . .  . . .  . . .
  . . 5  . . .  . . .
  . . .  . . 5  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . 5 .  . . .  . . .
  . . 7  . 4 .  . 6 .
  . . .  . . 1  . . .
  . . .  . . .  . . .
rules:
  arrows:
    - r1c1 = r1c2 r2c2
    - r3c4 = r2c4 r2c5 r1c5
    - r3c5 = r3c6 r3c7 r3c8
    - r4c2 = r4c1 r3c1 r2c1
    - r4c5 = r5c4 r6c3 r5c2
    - r5c6 = r4c6 r4c7 r4c8
    - r5c7 = r6c8 r6c9 r7c9
    - r6c5 = r7c4 r8c5 r8c6
    - r7c3 = r6c2 r5c1
    - r7c6 = r6c7 r7c8
    - r8c4 = r9c3 r9c2 r9c1
    - r9c6 = r8c7 r9c8
---
format: 1
title: Between lines
givens: |
  5 . .  . . .  . . .
  6 . .  . . 9  . . .
  . . .  7 3 .  . . .
  . . 5  2 . 3  . . 4
  . . .  . . .  . . .
  . . .  . 7 .  . . .
  . . 7  8 . .  . . .
  . . 6  . . .  2 . .
  . . .  . . .  . . .
rules:
  between-lines:
    - r1c1 r2c2 r2c3 r2c4 r3c5 r3c6
    - r1c7 r1c6 r1c5
    - r2c6 r3c7 r4c8 r3c9 r2c8 r1c8
    - r5c4 r6c5 r5c6 r4c5
    - r5c8 r5c7 r6c6 r7c7 r6c8 r5c9
    - r6c2 r5c2 r5c3 r4c3 r4c4
    - r7c8 r8c9 r9c8 r8c7 r8c6
    - r9c1 r8c1 r7c2 r6c1 r5c1 r4c1
    - r9c5 r9c4 r9c3 r8c3 r7c3 r7c4
---
format: 1
title: Clones
givens: |
  . . .  . . .  . . 6
  . . .  . . .  . 3 7
  . 5 1  . . .  9 . .
  . . .  . . .  . . .
  . 2 .  . 7 .  . . .
  . . 9  2 8 6  . . .
  9 . .  . . .  . . 2
  . . .  6 . .  3 . .
  8 . .  . . .  . . .
rules:
  clones:
    - r2c2 r2c3 r2c4 r3c2 r3c3 r3c4 r4c2 r4c3 r4c4 = r6c6 r6c7 r6c8 r7c6 r7c7 r7c8 r8c6 r8c7
      r8c8
---
format: 1
title: Diagonal
givens: |
  . . .  9 2 .  . . .
  6 . .  3 . .  . 5 .
  . . .  . . .  . . .
  . . .  . . 3  6 . 4
  . . .  5 9 7  . . .
  3 . 2  8 . .  . . .
  . . .  . . .  . . .
  . 1 .  . . 9  . . 7
  . . .  . 5 4  . . .
rules:
  diagonal: true
---
format: 1
title: Disjoint groups
givens: |
  . 4 .  . . .  . 9 3
  . . .  . . .  . . .
  . . .  5 7 .  6 . .
  . . .  8 . .  . 5 4
  . . .  9 . 4  . . .
  9 5 .  . . 2  . . .
  . . 7  . 8 9  . . .
  . . .  . . .  . . .
  8 1 .  . . .  . 2 .
rules:
  disjoint: true
---
format: 1
title: Doubledoku
layout: doubledoku
givens: |
  . 2 .  9 . .  . . .
  1 . .  8 . .  . . .
  3 . .  . . .  1 6 .
  . . .  . 8 .  . . 5  . 1 .
  . . .  7 . 6  . 4 .  5 9 .
  . . .  . . 5  . . .  2 . .
  . . 7  . . .  9 . .  . . .
  . 6 1  . 9 .  7 . 4  . . .
  . 8 .  4 . .  . 5 .  . . .
         . 6 1  . . .  . . 3
         . . .  . . 8  . . 1
         . . .  . . 2  . 5 .
---
format: 1
title: Asterisk
givens: |
  . 5 .  . . .  9 . .
  3 . .  . . .  . . 6
  . . .  . . 1  8 7 .
  . 2 7  9 4 .  . . .
  . . .  . 3 .  . . .
  . . .  . 6 5  2 8 .
  . 7 4  2 . .  . . .
  5 . .  . . .  . . 1
  . . 2  . . .  . 4 .
rules:
  extra-regions: |
    . . . . . . . . .
    . . . . a . . . .
    . . a . . . a . .
    . . . . . . . . .
    . a . . a . . a .
    . . . . . . . . .
    . . a . . . a . .
    . . . . a . . . .
    . . . . . . . . .
---
format: 1
title: Far Sizedoku, all borders
rules:
  far-sizedoku:
    covers: all-borders
    arrows: |
      . > . < . > . < . < .   . > .   .
      v   ^   v   ^   ^   v   v   ^   v
      . < . > . < .   . > . > . < . > .
      v       ^   v   v               ^
      . < . < .   . > . < .   . < .   .
      ^       v   ^   ^   v   ^   v   v
      . > .   . < .   . > . < . > . < .
      ^   ^       v       ^   v       v
      .   . > . < . < .   . > . < .   .
      v   v   ^   v   v   v   ^   ^   ^
      . > . < . > .   . > . < . > . < .
      v   ^   ^       v       v   ^   v
      . < .   . > .   . < .   . < . > .
      v   ^   v   ^   ^   ^   ^   v   v
      . < . > . > .   . < .   . > . < .
      ^   v   v   ^               ^
      .   . > . < .   . < .   . > . > .
---
title: Far Sizedoku, inside boxes
rules:
  far-sizedoku:
    covers: inside-boxes
    arrows: |
      . > . < .   . > . > .   . < . > .
      v   v   v   v   ^   ^   ^   ^   ^
      . > .   .   . < .   .   . < . > .
      ^   ^       v   v       ^   v   v
      .   . > .   . < . < .   . > . < .

      . > . < .   . > . < .   .   . < .
          v   v       v       ^   ^   v
      . > . < .   . > . < .   . < . > .
      v           v       v   ^   ^   ^
      . < . < .   . > . < .   .   .   .

      . < . > .   . < . > .   . > . < .
          v   ^   ^   ^   ^   v   v
      . < .   .   . < . > .   . < . < .
      ^   ^   v   ^       v   ^       v
      . < . > .   . < . > .   . > . > .
---
format: 1
title: Greater-Than
rules:
  greater-than: |
    . < . > .   . < . > .   . < . > .
    ^   ^   ^   ^   v   v   ^   v   v
    . < . > .   . > . < .   . > . > .
    v   v   ^   v   ^   ^   v   v   ^
    . < . < .   . < . > .   . > . < .

    . > . < .   . < . < .   . < . < .
    v   ^   ^   ^   v   v   v   ^   v
    . < . > .   . > . < .   . < . < .
    v   v   v   v   ^   v   ^   ^   ^
    . < . < .   . > . > .   . < . < .

    . < . > .   . < . > .   . < . > .
    ^   v   v   ^   v   ^   v   v   v
    . > . < .   . > . < .   . > . < .
    v   v   ^   ^   v   v   ^   ^   ^
    . > . < .   . > . < .   . > . < .
---
format: 1
title: Jigsaw
regions: |
  a a a a b b b b c
  a a a b b b c c c
  a a b b d c c c e
  f f f f d c e c e
  f f d d d d e e e
  g f f d h d e e e
  g f g d h h i i i
  g g g h h i i i i
  g g g h h h h i i
givens: |
  3 7 . . . . . 1 .
  . . . . . 3 . . .
  . . 4 5 . . . . .
  . 6 . 4 . 1 . . .
  . 1 . . . . . 5 .
  . . . 8 . 9 . 4 .
  . . . . . 7 2 . .
  . . . 1 . . . . .
  . 8 . . . . . 6 1
---
format: 1
title: Killer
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
---
format: 1
title: Kropki
rules:
  non-consecutive: true
  all-black-dots-given: true
  white-dots:
    - r1c9 r2c9
    - r2c2 r3c2
    - r2c3 r3c3
    - r2c4 r2c5
    - r2c6 r3c6
    - r3c4 r4c4
    - r3c7 r3c8
    - r3c7 r4c7
    - r3c8 r4c8
    - r3c9 r4c9
    - r4c4 r4c5
    - r4c4 r5c4
    - r4c6 r4c7
    - r4c7 r4c8
    - r5c1 r6c1
    - r5c3 r5c4
    - r5c7 r5c8
    - r5c7 r6c7
    - r6c2 r6c3
    - r6c3 r7c3
    - r6c4 r7c4
    - r6c5 r6c6
    - r6c6 r7c6
    - r7c2 r8c2
    - r7c4 r7c5
    - r7c5 r8c5
    - r7c6 r8c6
    - r7c7 r7c8
    - r7c9 r8c9
    - r8c2 r9c2
    - r8c3 r9c3
    - r8c4 r9c4
    - r8c7 r9c7
    - r8c9 r9c9
    - r9c5 r9c6
  black-dots:
    - r1c5 r2c5
    - r2c4 r3c4
    - r2c8 r3c8
    - r4c2 r5c2
    - r4c8 r5c8
    - r5c3 r6c3
    - r5c4 r6c4
    - r6c6 r6c7
    - r7c6 r7c7
---
format: 1
title: Little killer
givens: |
  4 . .  . 6 .  . . .
  2 . .  7 . .  . . .
  . . .  . . 2  . . .
  6 . .  . . .  . . .
  . . .  . . 8  . . .
  . . .  . . .  6 . .
  9 . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . 7  . . .
rules:
  little-killers:
    - r1c5 down-left = 19
    - r1c5 down-right = 18
    - r1c6 down-right = 20
    - r2c1 up-right = 10
    - r2c9 up-left = 4
    - r3c1 up-right = 20
    - r5c9 down-left = 29
    - r6c9 down-left = 18
    - r9c2 up-left = 8
    - r9c3 up-left = 18
    - r9c4 up-left = 14
    - r9c7 up-right = 13
    - r9c8 up-right = 9
---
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
---
format: 1
title: Miracle
givens: |
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  2 . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . 1 .
  . . .  . . .  . . .
  . . .  . . .  . . .
rules:
  anti-king: true
  anti-knight: true
  non-consecutive: true
---
format: 1
title: Non-consecutive
givens: |
  . . .  . . .  . . 6
  1 . .  . . .  . . .
  . 5 .  . 2 .  . . .
  . . .  . . .  . . 3
  . . .  . . 4  . . .
  . 4 9  . . .  2 . .
  . . 1  . . .  . . .
  . . .  . . .  . 2 .
  . . .  . . .  . . .
rules:
  non-consecutive: true
---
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
---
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
---
format: 1
title: Quadruples
givens: |
  . . .  . . .  . 3 .
  . . .  . . .  . . .
  . . .  . 3 .  . . 7
  . . .  . . .  4 . .
  . . 7  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
rules:
  quadruples:
    - r1c3 r1c4 r2c3 r2c4 = 2 3 6 8
    - r1c5 r1c6 r2c5 r2c6 = 1 4 7 9
    - r2c1 r2c2 r3c1 r3c2 = 1 4 6 9
    - r2c8 r2c9 r3c8 r3c9 = 2 6 7 9
    - r4c3 r4c4 r5c3 r5c4 = 1 3 6 7
    - r4c6 r4c7 r5c6 r5c7 = 2 4 9 9
    - r6c1 r6c2 r7c1 r7c2 = 1 2 3 7
    - r6c3 r6c4 r7c3 r7c4 = 4 4 9 9
    - r6c8 r6c9 r7c8 r7c9 = 2 5 5 8
    - r7c6 r7c7 r8c6 r8c7 = 3 4 6 7
    - r8c2 r8c3 r9c2 r9c3 = 1 3 5 6
    - r8c8 r8c9 r9c8 r9c9 = 1 4 6 9
---
format: 1
title: Region sum lines
givens: |
  9 6 .  . . .  . . .
  . 8 .  . . .  . . .
  . . 3  . . .  4 1 7
  . 1 .  . . .  . . .
  . . .  . . .  . . 4
  . . 5  3 . 7  . . 2
  8 . .  . . .  . . .
  . . 7  . . .  . . 6
  . . .  . 1 .  . . .
rules:
  region-sum-lines:
    - r1c4 r2c4 r3c3 r3c2 r2c1
    - r1c8 r2c9 r3c9 r4c9 r5c8 r5c7 r4c7
    - r5c5 r4c5 r4c6 r3c6 r2c6 r1c6 r1c5
    - r8c2 r7c1 r6c2 r5c1 r4c2 r4c3
    - r8c3 r7c2 r6c3 r5c2
    - r8c7 r8c8 r9c8 r9c7 r9c6 r9c5 r8c5 r7c5
---
format: 1
title: Renban lines
givens: |
  . 2 .  . . .  . . .
  . 3 .  . . .  . . .
  . . .  . 5 .  . . .
  . . .  . . .  6 . .
  . . .  . . .  . . .
  . . 5  . . 2  . . .
  . . .  . . .  . . .
  . . .  . . 3  . . 9
  . . .  8 . 6  . . .
rules:
  renbans:
    - r1c1 r1c2 r2c2 r2c1 r3c1
    - r2c3 r3c2 r4c1
    - r2c4 r3c5 r4c4 r4c3 r3c3
    - r4c9 r3c9 r3c8 r2c7
    - r5c6 r4c6 r4c7 r3c7 r2c6
    - r6c3 r5c3 r5c2 r6c1
    - r6c5 r7c6 r8c7
    - r6c9 r5c9 r5c8
    - r8c8 r7c8 r7c7
    - r9c1 r8c1 r8c2 r9c3 r8c4
    - r9c7 r8c6 r8c5 r9c5
    - r9c9 r8c9 r7c9 r6c8
---
format: 1
title: Samurai
layout: samurai
givens: |
  . 7 .  . . 5  . . .         . . .  . . .  7 . .
  . . .  . 7 .  . 2 9         3 . 7  . . 4  . . .
  . 9 .  . 4 8  . 1 .         2 9 .  3 . .  . . .
  . . 1  . . 3  4 . 7         7 . .  . . .  . 3 .
  . 8 9  . . .  . . .         . . 6  . . .  . . 2
  . . 5  4 . .  . . .         . 3 .  7 . 9  4 . .
  . . .  . 6 9  . 7 .  . . .  . . .  . . 6  5 . .
  . . .  2 . .  . . .  . 1 .  . . .  9 4 .  . 8 .
  9 . 8  . . 4  . . .  . . 8  . . .  . . 8  . 6 .
                2 3 .  7 6 .  . . .
                . . .  . . .  . . .
                . . .  . 9 2  . 1 6
  . 9 .  7 . .  . . .  6 . .  . . .  2 . .  5 . 4
  . 2 .  . 6 9  . . .  . 3 .  . . .  . . 4  . . .
  . . 8  5 . .  . . .  . . .  . 3 .  7 5 .  . . .
  . . 2  3 . 5  . 8 .         . . .  . . 8  2 . .
  7 . .  . . .  5 . .         . . .  . . .  6 1 .
  . 6 .  . . .  . . 3         6 . 2  5 . .  7 . .
  . . .  . . 8  . 5 7         . 5 .  1 7 .  . 9 .
  . . .  9 . .  1 . 6         4 1 .  . 8 .  . . .
  . . 1  . . .  . . .         . . .  3 . .  . 7 .
---
format: 1
title: Sandwich
givens: |
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  2 . .  . . .  . . .
  . . .  1 . .  . . .
rules:
  sandwiches:
    - row 1 = 11
    - column 1 = 21
    - column 2 = 7
    - column 3 = 22
    - column 4 = 35
    - column 5 = 10
    - column 6 = 12
    - column 7 = 12
    - column 8 = 29
    - column 9 = 12
    - row 2 = 0
    - row 3 = 12
    - row 4 = 10
    - row 5 = 14
    - row 6 = 10
    - row 7 = 28
    - row 8 = 6
    - row 9 = 0
---
format: 1
title: Sensei
layout: sensei
givens: |
  . . .  . . .  . 4 5
  2 4 .  . . .  1 . .
  . . .  . 5 .  3 . .
  4 . .  . . 8  . 2 1
  . . 3  1 2 .  . . .
  . . 1  . . .  8 . 9
  . . .  . . .  6 . .  5 . .
  1 . .  . . .  . . .  . . 4
  . . 2  . . 1  . . .  . . .
         7 . 9  . . .  3 . .
         . . .  . 5 9  8 . .
         6 1 .  4 . .  . . 5
         . . 5  . 4 .  . . .
         . . 7  . . .  . 9 2
         2 8 .  . . .  . . .
---
format: 1
title: Thermometers
givens: |
  . . .  . . .  . . .
  . . .  2 . .  . . .
  . . .  . . .  6 . .
  9 3 .  . . .  . . .
  . . .  . 5 .  . . .
  . . 6  . . .  . . .
  . 5 .  . . .  . . .
  . 1 4  . . .  . . .
  . . .  . . .  . . .
rules:
  thermometers:
    - r1c5 r2c6 r3c5 r4c6 r5c6
    - r2c9 r1c8 r1c7 r2c7 r2c8
    - r3c1 r2c1 r2c2 r2c3 r1c4
    - r4c5 r4c4 r3c4
    - r6c4 r5c3 r4c2 r5c1 r6c2
    - r6c8 r5c7 r4c8 r5c9 r6c9
    - r8c2 r8c1 r9c1 r9c2 r9c3
    - r8c6 r7c6 r7c5 r8c5 r9c5
    - r9c7 r9c8 r8c9 r7c9 r7c8
---
format: 1
title: Twodoku
layout: twodoku
givens: |
  . 7 .  4 2 .  . . 1
  . 8 .  . . .  4 . 7
  2 . .  6 . .  . 9 .
  . . .  8 5 .  . . .
  . . .  . . .  7 3 .
  . 6 .  . 1 4  . . .
  . . .  . 4 .  . . 3  9 4 .  6 . .
  . . 5  . . .  . . .  . . .  7 . .
  . . 8  . 7 9  1 . .  . 3 .  . . .
                . . .  1 9 .  . 4 .
                . 3 5  . . .  . . .
                . . .  . 6 5  . . .
                . 6 .  . . 2  . . 3
                3 . 1  . . .  . 8 .
                5 . .  . 1 8  . 7 .
---
format: 1
title: German whispers
givens: |
  6 . .  . 5 .  . 8 .
  . . .  7 . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  2 . .  . . .  . . .
  4 . .  . . .  . . .
  . . .  . . .  9 . .
  9 . .  . . .  . . .
  . . .  . . .  . . .
rules:
  whispers:
    - r2c8 r1c8 r1c7 r1c6 r2c6 r3c7
    - r3c1 r2c2 r1c3
    - r3c2 r4c2 r4c3 r3c3 r2c4 r1c4
    - r4c6 r4c7 r5c7 r6c6 r5c5 r5c4
    - r5c9 r6c8 r7c7 r7c6
    - r6c3 r7c2 r8c1 r9c2
    - r7c1 r6c2 r5c2
    - r7c4 r8c5 r9c5 r9c6 r8c7 r8c8
---
format: 1
title: Windoku
givens: |
  . . 9  . . 1  3 . .
  . 6 .  . . .  . . 7
  . . 2  . . .  . . .
  6 . 5  . . 9  . . .
  . . .  . . .  . . .
  . . .  4 . .  2 . 6
  . . .  . . .  7 . .
  9 . .  . . .  . 8 .
  . . 7  2 . .  4 . .
rules:
  windoku: true
---
format: 1
title: XV
givens: |
  . . .  3 . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  6 . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
rules:
  all-xv-given: true
  xv:
    - r1c2 r1c3 = X
    - r1c4 r1c5 = X
    - r1c7 r1c8 = X
    - r2c1 r3c1 = V
    - r2c2 r3c2 = X
    - r2c4 r2c5 = V
    - r2c5 r3c5 = X
    - r2c7 r2c8 = X
    - r2c9 r3c9 = X
    - r3c3 r4c3 = X
    - r4c2 r4c3 = V
    - r4c4 r5c4 = X
    - r5c3 r5c4 = X
    - r5c3 r6c3 = V
    - r5c6 r6c6 = X
    - r5c7 r6c7 = V
    - r5c8 r5c9 = V
    - r6c5 r6c6 = V
    - r6c5 r7c5 = V
    - r6c8 r7c8 = X
    - r7c2 r7c3 = X
    - r7c6 r8c6 = X
    - r7c8 r8c8 = V
    - r8c1 r9c1 = V
    - r8c2 r9c2 = X
    - r8c8 r9c8 = X
    - r9c6 r9c7 = V
