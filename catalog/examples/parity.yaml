format: 1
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
entries: |
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . 3  4 . .  . . .
  . . 6  8 . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
  . . .  . . .  . . .
marks: |
  .        .        1245789   135679   12468    .         .        .        .
  .        .        145789    123      1234     13456789  .        12468    .
  .        .        245789    126      13456789 23456789  12345    1234     3456789
  1245789  248      15789     35       1236     12356     12345    1234     3456789
  1258     18       3         4        179      1579      125      126      12568
  124579   57       6         8        1235     123       124      1234579  1234579
  .        .        57        79       13468    1234      12468    123579   .
  .        .        1245789   1235679  234579   12345     .        .        .
  .        .        1245789   1235679  .        .         .        .        .
