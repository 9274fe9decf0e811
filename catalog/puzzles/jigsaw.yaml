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
