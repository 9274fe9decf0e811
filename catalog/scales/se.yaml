# The ratings of Sudoku Explainer 1.2.1. Its order outranks its ratings: a long chain is taken
# before a cheaper exclusion.
# Rungs marked "variant" are ours, in the standard scale's order, and never fire on a classic.
format: 2
name: se
version: 2

# Each grade starts where the standard scale's techniques for it first appear here: patterns
# after singles, X-wing, quads, mixed chains, and trials. A direct step is a pattern that ends
# in a single, so naked singles, which Sudoku Explainer ranks among them, count as medium.
grades: {easy: 1.0, medium: 1.7, hard: 3.2, expert: 5.0, diabolical: 7.0, extreme: 7.6}

ladder:
  - {strategy: full-house, rating: 1.0}
  - {strategy: hidden-single, rating: 1.2, forms: {line: 1.5}}
  - {strategy: direct-pointing, rating: 1.7}
  - {strategy: direct-claiming, rating: 1.9}
  - {strategy: direct-hidden-pair, rating: 2.0}
  - {strategy: naked-single, rating: 2.3}
  # variant: one clue at a time
  - {strategy: last-in-sum, rating: 2.35}
  - {strategy: order-bounds, rating: 2.35}
  - {strategy: cage-combinations, rating: 2.4}
  - {strategy: polarity, rating: 2.4, with: {counting: false}}
  - {strategy: parity, rating: 2.4, with: {counting: false}}
  - {strategy: pairing, rating: 2.4}
  - {strategy: quadruple, rating: 2.4}
  - {strategy: renban, rating: 2.4}
  - {strategy: sum-bounds, rating: 2.45}
  - {strategy: between-line, rating: 2.45}
  - {strategy: sandwich-distance, rating: 2.45}
  - {strategy: clue-limits, rating: 2.45}
  # classic
  - {strategy: direct-hidden-triple, rating: 2.5}
  - {strategy: pointing, rating: 2.6}
  - {strategy: claiming, rating: 2.8}
  # variant: a clue with the houses around it
  - {strategy: innies-outies, rating: 2.85, with: {most-houses: 1, most-cells: 2}}
  - {strategy: needed-digit, rating: 2.85}
  - {strategy: sum-combinations, rating: 2.9}
  - {strategy: innies-outies, rating: 2.95, with: {most-houses: 3, most-cells: 2}}
  - {strategy: sandwich-filling, rating: 2.95}
  - {strategy: polarity, rating: 2.95}
  - {strategy: clue-limits, rating: 2.95, with: {fitted: true}}
  # classic
  - {strategy: naked-pair, rating: 3.0, with: {house-only: true}}
  - {strategy: x-wing, rating: 3.2}
  - {strategy: hidden-pair, rating: 3.4}
  - {strategy: naked-triple, rating: 3.6, with: {house-only: true}}
  # variant: several houses or clues together
  - {strategy: law-of-leftovers, rating: 3.65}
  - {strategy: innies-outies, rating: 3.65}
  - {strategy: parity, rating: 3.65}
  - {strategy: arrangements, rating: 3.7}
  - {strategy: blocked-combination, rating: 3.7}
  - {strategy: innie-outie-difference, rating: 3.75}
  - {strategy: cage-splitting, rating: 3.75}
  # classic
  - {strategy: swordfish, rating: 3.8}
  - {strategy: hidden-triple, rating: 4.0}
  - {strategy: xy-wing, rating: 4.2}
  - {strategy: needed-digit, rating: 4.25, with: {hidden: true}}  # variant
  - {strategy: killer-pair, rating: 4.3}  # variant
  - {strategy: parity, rating: 4.35, with: {hidden: true}}  # variant
  - {strategy: xyz-wing, rating: 4.4}
  # A length here is the size of the subset in a type 3. One step can spoil another's pattern,
  # and so change the rating by whole points, which is why they are taken one at a time.
  - pool:
      - strategy: unique-rectangle
        rating: 4.5
        lengths: [1, 2, 3]
        with: {strict: true}
        one-step: true
      - strategy: unique-loop
        rating: 4.6
        forms: {eight-cells: 4.7, longer: 5.0}
        lengths: [1, 2, 3]
        one-step: true
  - {strategy: naked-quad, rating: 5.0, with: {house-only: true}}
  - {strategy: jellyfish, rating: 5.2}
  - {strategy: hidden-quad, rating: 5.4}
  - {strategy: arrangements, rating: 5.5, with: {hidden: true}}  # variant
  - {strategy: blocked-combination, rating: 5.5, with: {hidden: true}}  # variant
  - {strategy: arrangements, rating: 5.55, with: {long: true}}  # variant
  - {strategy: innies-outies, rating: 5.55, with: {most-cells: 12}}  # variant
  - strategy: bug
    rating: 5.6
    forms: {several-cells: 5.7}
    lengths: [1, 2, 3, 4, 5]
    with: {several-cells: true}
  - {strategy: aligned-pair-exclusion, rating: 6.2}
  - {strategy: same-digit, rating: 6.25}  # variant
  - {strategy: sum-argument, rating: 6.25}  # variant
  - {strategy: clue-cases, rating: 6.25}  # variant
  - {strategy: house-combinations, rating: 6.25}  # variant
  - {strategy: clue-pair, rating: 6.3}  # variant
  - {strategy: arrangements, rating: 6.35, with: {hidden: true, long: true}}  # variant
  - {strategy: killer-pair, rating: 6.4, with: {hidden: true}}  # variant
  # From here a length is the number of facts in a proof.
  - pool:
      - strategy: x-chain
        rating: 6.6
        forms: {cycle: 6.5}
        lengths: &sizes [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194, 258, 386, 514, 770, 1026, 1538]
        with: &explainer {sizing: explainer}
      - {strategy: xy-chain, rating: 6.5, lengths: *sizes, with: *explainer}
      - {strategy: aic, rating: 7.0, lengths: *sizes, with: *explainer}
  - {strategy: clue-pair, rating: 7.4, with: {hidden: true}}  # variant
  - {strategy: innie-outie-difference, rating: 7.4, with: {most-cells: 9}}  # variant
  - {strategy: clue-chain, rating: 7.45, with: {hidden: true}}  # variant
  - {strategy: count-argument, rating: 7.45}  # variant
  - {strategy: same-digit, rating: 7.45, with: {ahead: true}}  # variant
  - {strategy: aligned-triple-exclusion, rating: 7.5}
  # A trial's size shifts with every candidate that goes, so these too are taken one at a time.
  - {strategy: nishio, rating: 7.5, lengths: *sizes, with: *explainer, one-step: true}
  - {strategy: forcing-chain, rating: 8.0, lengths: *sizes, with: *explainer, one-step: true}
  - {strategy: dynamic-chain, rating: 8.5, lengths: *sizes, with: *explainer, one-step: true}
  - {strategy: dynamic-chain-plus, rating: 9.0, lengths: *sizes, with: *explainer, one-step: true}
  # Each level is tried only if the one before finds nothing.
  - strategy: nested-chain
    rating: 9.5
    forms: {level-3: 10.0, level-4: 10.5, deeper: 11.0}
    lengths: *sizes
    with: *explainer
    one-step: true

# A new classic of each grade is like this.
generate:
  easy: {max-rating: 1.5, effort: 60-130, clues: 34-38, effort-with-clues: 200-500}
  medium: {effort: 700-2000, clues: 24-30, effort-with-clues: 5000-15000}
  hard: {effort: 1700-4200, clues: 23-28, effort-with-clues: 12000-36000}
  expert: {effort: 3000-7000, effort-with-clues: 25000-80000}
  diabolical: {effort: 5000-15000}
  extreme: {effort: 10000-40000}
