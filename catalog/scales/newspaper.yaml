# The names that newspapers print, placed by what their puzzles need.
format: 3
name: newspaper
version: 3
extends: standard

# Papers call these hard.
ratings: {claiming: 3.0, naked-pair: 3.02, hidden-pair: 3.04}

cells: 81
grades:
  easy: 1.0
  medium: [2.0, {effort: 500}]  # more than singles, or singles that take long to find
  hard: claiming
  diabolical: x-wing
  extreme: 8.5

# A paper's easiest Killer already takes pencil marks, pairs and the rule of 45.
with-clues:
  easy: 1.0
  medium: [3.05, {effort: 6000}]
  hard: [3.6, {effort: 12000}]
  diabolical: 5.0
  extreme: 8.5

# New puzzles stay within what the middle 80% of published ones are like.
generate:
  easy: {max-rating: 1.2, effort: 39-92, clues: 38-39, effort-with-clues: 1000-2600}
  medium: {min-rating: pointing, effort: 500-4000, clues: 23-30, effort-with-clues: 6000-12000}
  hard: {effort: 1200-6200, clues: 23-28, effort-with-clues: 12000-26000}
  diabolical: {max-rating: 6.3, effort: 1300-7300, clues: 23-28, effort-with-clues: 22000-70000}
  extreme: {effort: 14000-40000}
