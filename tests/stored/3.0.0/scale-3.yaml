format: 3
name: house
version: 3
extends: standard
cells: 81
ladder:
  - full-house
  - hidden-single
  - naked-single
  - last-in-sum
  - {strategy: cage-combinations, rating: 1.8, work: 4, doubling: 0.25}
  - {strategy: innies-outies, rating: 2.1, work: 10, doubling: 0.5, with: {most-work: 40}}
  - pointing
  - {strategy: sum-argument, rating: 4.0, work: 20, doubling: 1.0}
grades:
  gentle: 1
  tricky: [2.2, {effort: 1500}]
with-clues:
  gentle: 1
  tricky: [2.5, {effort: 9000}]
generate:
  gentle: {clues: 36-40, effort-with-clues: 1000-3000, symmetry: rotational}
