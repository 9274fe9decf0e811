format: 2
name: house
version: 2
extends: standard
drop: [unique-rectangle, hidden-rectangle, bug]  # our readers do not assume one solution
ratings: {xy-wing: 3.55}                         # and find these sooner than X-wings
grades:
  beginner: 1
  gentle: {effort: 150}
  tricky: [pointing, {rating: naked-single, effort: 1500}]
  fiendish: xy-wing
generate:
  beginner: {clues: 36-40}
