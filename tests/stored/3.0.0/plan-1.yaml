format: 1
title: Winter
subtitle: Twelve puzzles
author: The Puzzle Desk
copyright: |
  The Puzzle Desk
  All rights reserved.
contents: true
introduction: They get harder as you go.
afterword: Come again.
how-to-play: {killer: Add up each cage.}
sections:
  - {title: Warming up, kind: classic, grade: [easy, medium], per-page: 4}
  - {title: The deep end, kind: classic, text: Sharpen your pencil.}
  - {title: Something different, per-page: 1}
hints: false
open-right: true
paper: 6x9
margin: 12mm
gutter: 0.3in
per-page: 2
solutions-per-page: 6
names: false
language: la
words:
  Contents: CONTENTS
  Introduction: INTRODUCTION
  How to play: HOW TO PLAY
  (the rule): FILL EACH GRID SO THAT EVERY ROW, EVERY COLUMN AND EVERY BOX HOLDS EACH DIGIT ONCE. EACH PUZZLE HAS EXACTLY ONE SOLUTION, GIVEN AT THE BACK.
  Each of the 4 overlapping grids is a Sudoku of its own.: EACH OF THE 4 OVERLAPPING GRIDS IS A SUDOKU OF ITS OWN.
  Butterfly: BUTTERFLY
  Killer: KILLER
  Easy: EASY
  Medium: MEDIUM
  Puzzles {first} to {last}: PUZZLES {first} TO {last}
  Hard: HARD
  Expert: EXPERT
  Thermo: THERMO
  Digits rise along a thermometer, from its bulb.: DIGITS RISE ALONG A THERMOMETER, FROM ITS BULB.
  Digits in a cage do not repeat, and add to the number in its corner.: DIGITS IN A CAGE DO NOT REPEAT, AND ADD TO THE NUMBER IN ITS CORNER.
  Renban: RENBAN
  Arrow: ARROW
  A grey line holds a run of consecutive digits, in any order.: A GREY LINE HOLDS A RUN OF CONSECUTIVE DIGITS, IN ANY ORDER.
  Digits on an arrow add to the digit in its circle.: DIGITS ON AN ARROW ADD TO THE DIGIT IN ITS CIRCLE.
  Solutions: SOLUTIONS
  Afterword: AFTERWORD
