# Strategies in the order that people learn them. Ratings rise down the ladder.
# A step with more than its rung's `work` gains `doubling` for each doubling of that, and waits
# until nothing lighter is left: see docs/variant-grades.md.
format: 3
name: standard
version: 3

grades: {easy: 1.0, medium: 2.0, hard: 3.0, expert: 5.0, diabolical: 7.0, extreme: 8.5}

ladder:
  # easy
  - {strategy: full-house, rating: 1.0}
  - {strategy: hidden-single, rating: 1.2, forms: {line: 1.5}}
  - {strategy: naked-single, rating: 1.7}
  - {strategy: last-in-sum, rating: 1.72}
  - {strategy: cage-combinations, rating: 1.74, work: 2, doubling: 0.1}
  - {strategy: needed-digit, rating: 1.76, work: 2, doubling: 0.2}
  - {strategy: order-bounds, rating: 1.8}
  - {strategy: pairing, rating: 1.86}
  - {strategy: sum-bounds, rating: 1.88, work: 3, doubling: 0.3}
  - {strategy: renban, rating: 1.9, work: 6, doubling: 0.2}
  - {strategy: innies-outies, rating: 1.91, work: 9, doubling: 0.55}
  - {strategy: sandwich-distance, rating: 1.92}
  - {strategy: clue-limits, rating: 1.94, work: 6, doubling: 0.4}
  - {strategy: quadruple, rating: 1.95}
  - {strategy: sandwich-filling, rating: 1.96, work: 4, doubling: 0.35}
  - {strategy: sum-combinations, rating: 1.97, work: 4, doubling: 0.3}
  # medium
  - {strategy: polarity, rating: 2.04, with: {counting: false}}
  - {strategy: parity, rating: 2.06, with: {counting: false}}
  - {strategy: arrangements, rating: 2.11, work: 6, doubling: 0.6, with: {long: true}}
  - {strategy: between-line, rating: 2.17}
  - {strategy: pointing, rating: 2.2, forms: {variant: 2.3}}
  - {strategy: clue-limits, rating: 2.32, work: 4, doubling: 0.5, with: {fitted: true}}
  - {strategy: claiming, rating: 2.4, forms: {variant: 2.5}}
  - {strategy: naked-pair, rating: 2.6}
  - {strategy: same-digit, rating: 2.65, work: 2, doubling: 1.0}
  - {strategy: blocked-combination, rating: 2.72, work: 8, doubling: 0.4}
  - {strategy: hidden-pair, rating: 2.8}
  - {strategy: polarity, rating: 2.87}
  # hard
  - {strategy: law-of-leftovers, rating: 3.0}
  - {strategy: naked-triple, rating: 3.1}
  - {strategy: parity, rating: 3.18}
  - {strategy: innie-outie-difference, rating: 3.22, work: 20, doubling: 0.5}
  - {strategy: hidden-triple, rating: 3.4}
  - {strategy: cage-splitting, rating: 3.46, work: 20, doubling: 0.4}
  - {strategy: x-wing, rating: 3.6}
  - {strategy: skyscraper, rating: 3.8}
  - {strategy: killer-pair, rating: 3.85, work: 12, doubling: 0.4}
  - {strategy: two-string-kite, rating: 3.9}
  - {strategy: clue-pair, rating: 3.95, work: 12, doubling: 0.8}
  - {strategy: turbot-fish, rating: 4.0}
  - {strategy: swordfish, rating: 4.1}
  - {strategy: xy-wing, rating: 4.2}
  - {strategy: needed-digit, rating: 4.25, with: {hidden: true}}
  - {strategy: xyz-wing, rating: 4.4}
  - {strategy: parity, rating: 4.45, with: {hidden: true}}
  - {strategy: w-wing, rating: 4.5}
  - {strategy: empty-rectangle, rating: 4.6}
  - {strategy: unique-rectangle, rating: 4.7}
  - {strategy: bug, rating: 4.9}
  # expert
  - {strategy: naked-quad, rating: 5.0}
  - {strategy: sum-argument, rating: 5.05, work: 20, doubling: 1.2}
  - {strategy: hidden-quad, rating: 5.1}
  - {strategy: jellyfish, rating: 5.2}
  - {strategy: finned-fish, rating: 5.3, lengths: [2, 3]}
  - {strategy: arrangements, rating: 5.52, work: 48, doubling: 0.4, with: {hidden: true, long: true}}
  - {strategy: blocked-combination, rating: 5.56, with: {hidden: true}}
  - {strategy: simple-coloring, rating: 5.6}
  - {strategy: remote-pair, rating: 5.7}
  - {strategy: house-combinations, rating: 5.72, work: 40, doubling: 1.0}
  - {strategy: hidden-rectangle, rating: 5.8}
  - {strategy: clue-cases, rating: 5.85, work: 20, doubling: 1.0}
  - {strategy: x-chain, rating: 5.9, lengths: [5, 7]}
  - {strategy: xy-chain, rating: 6.2, lengths: [7, 9, 13, 17]}
  - {strategy: wxyz-wing, rating: 6.7}
  - {strategy: medusa, rating: 6.8}
  - {strategy: killer-pair, rating: 6.9, with: {hidden: true}}
  # diabolical
  - {strategy: aic, rating: 7.0, lengths: [5, 7, 9, 13]}
  - {strategy: count-argument, rating: 7.45, work: 30, doubling: 0.5}
  - {strategy: grouped-aic, rating: 7.5, lengths: [7, 11]}
  - {strategy: clue-chain, rating: 7.72, with: {most-links: 3}}
  - {strategy: clue-pair, rating: 7.75, with: {hidden: true}}
  - {strategy: sue-de-coq, rating: 7.8}
  - {strategy: als-xz, rating: 7.9}
  - {strategy: als-xy-wing, rating: 8.0}
  - {strategy: als-chain, rating: 8.1}
  - {strategy: death-blossom, rating: 8.2}
  # Chains through almost locked sets include the four patterns above, so they must come after.
  - {strategy: grouped-aic, rating: 8.3, lengths: [9], with: {through-sets: true}}
  - {strategy: clue-chain, rating: 8.41, with: {hidden: true}}
  - {strategy: franken-fish, rating: 8.42}
  - {strategy: fireworks, rating: 8.43, forms: {quad: 8.45}}
  - {strategy: same-digit, rating: 8.46, with: {ahead: true}}
  # extreme
  - {strategy: nishio, rating: 8.5, lengths: [4, 6]}
  - {strategy: mutant-fish, rating: 8.75}
  - {strategy: forcing-chain, rating: 8.8, lengths: [3, 5, 7]}
  - {strategy: dynamic-chain, rating: 9.2, lengths: [4, 6, 8, 12]}
  - {strategy: dynamic-chain-plus, rating: 9.7, lengths: [6, 9, 12, 16]}
  # These are no trials, but are harder to find than those above. A length is the pattern's size.
  - pool:
      - {strategy: exocet, rating: 10.2, lengths: &sizes [14, 18, 22]}
      - {strategy: sk-loop, rating: 10.2, lengths: *sizes}
      - {strategy: msls, rating: 10.2, lengths: *sizes}
      - {strategy: set-equivalence, rating: 10.2, lengths: *sizes}
  # No count shows why it works, and it is the last that solvers found.
  - {strategy: tridagon, rating: 10.6, lengths: [13]}
  # A length here is that of its longest lemma. Lemmas use patterns at level 3, and from level 4
  # they have lemmas of their own.
  - strategy: nested-chain
    rating: 10.8
    forms: {level-3: 11.3, level-4: 11.8, deeper: 12.3}
    lengths: [2, 3, 4, 6]

# A new classic of each grade is like this.
generate:
  easy: {max-rating: 1.5, effort: 60-130, clues: 34-38, effort-with-clues: 1000-2600}
  medium: {effort: 700-2000, clues: 24-30, effort-with-clues: 3000-7000}
  hard: {effort: 1700-4200, clues: 23-28, effort-with-clues: 8000-18000}
  expert: {effort: 3500-8000, effort-with-clues: 18000-55000}
  diabolical: {effort: 7000-15000}
  extreme: {effort: 14000-40000}
