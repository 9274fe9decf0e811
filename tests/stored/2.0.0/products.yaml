format: 1
size: 4
givens: 1.3.............
rules:
  zigzags: r4c1 r3c1 r2c1
  products:
    - r1c1 r1c2 r2c3 = 2
    - r3c1 r4c2 = 6
