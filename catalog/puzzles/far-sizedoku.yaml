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
