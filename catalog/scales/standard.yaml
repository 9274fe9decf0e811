# Strategies in the order that people learn them. Ratings rise strictly down the ladder.
# A variant strategy has a rung for each amount of work: see docs/variant-grades.md.
format: 1
name: standard
version: 3

grades: {easy: 1.0, medium: 2.0, hard: 3.0, expert: 5.0, diabolical: 7.0, extreme: 8.5}

ladder:
  # easy
  - {strategy: full-house, rating: 1.0}
  - {strategy: hidden-single, rating: 1.2, forms: {line: 1.5}}
  - {strategy: naked-single, rating: 1.7}
  - {strategy: last-in-sum, rating: 1.8}
  - {strategy: cage-combinations, rating: 1.82, with: {most-work: 2}}
  - {strategy: needed-digit, rating: 1.84, with: {most-work: 2}}
  - {strategy: cage-combinations, rating: 1.86, with: {most-work: 3}}
  - {strategy: order-bounds, rating: 1.9}
  - {strategy: needed-digit, rating: 1.92, with: {most-work: 4}}
  - {strategy: cage-combinations, rating: 1.94, with: {most-work: 4}}
  # medium
  - {strategy: cage-combinations, rating: 2.0, forms: {fitted: 2.01}, with: {most-work: 6}}
  - {strategy: innies-outies, rating: 2.02, with: {most-houses: 1, most-cells: 1, most-work: 9}}
  - {strategy: cage-combinations, rating: 2.03, with: {most-work: 12}}
  - {strategy: polarity, rating: 2.04, with: {counting: false}}
  - {strategy: parity, rating: 2.06, with: {counting: false}}
  - {strategy: innies-outies, rating: 2.08, with: {most-houses: 1, most-cells: 2, most-work: 13}}
  - {strategy: pairing, rating: 2.1}
  - {strategy: arrangements, rating: 2.11, with: {most-work: 6}}
  - {strategy: quadruple, rating: 2.12}
  - {strategy: renban, rating: 2.13, with: {most-work: 12}}
  - {strategy: arrangements, rating: 2.14, with: {most-work: 8}}
  - {strategy: sum-bounds, rating: 2.15}
  - {strategy: innies-outies, rating: 2.16, with: {most-houses: 2, most-cells: 2, most-work: 17}}
  - {strategy: between-line, rating: 2.17}
  - {strategy: sandwich-distance, rating: 2.18}
  - {strategy: clue-limits, rating: 2.19}
  - {strategy: pointing, rating: 2.2, forms: {variant: 2.3}}
  - {strategy: needed-digit, rating: 2.32, with: {most-work: 9}}
  - {strategy: cage-combinations, rating: 2.34, with: {most-work: 24}}
  - {strategy: renban, rating: 2.36}
  - {strategy: arrangements, rating: 2.38, with: {most-work: 9}}
  - {strategy: claiming, rating: 2.4, forms: {variant: 2.5}}
  - {strategy: innies-outies, rating: 2.52, with: {most-houses: 3, most-cells: 3, most-work: 21}}
  - {strategy: needed-digit, rating: 2.55, with: {most-work: 24}}
  - {strategy: arrangements, rating: 2.56, with: {most-work: 10}}
  - {strategy: sum-combinations, rating: 2.58, with: {most-work: 9}}
  - {strategy: naked-pair, rating: 2.6}
  - {strategy: arrangements, rating: 2.64, with: {most-work: 12}}
  - {strategy: innies-outies, rating: 2.68, with: {most-houses: 3, most-cells: 3, most-work: 26}}
  - {strategy: sum-combinations, rating: 2.7, forms: {long: 2.75}, with: {most-work: 24}}
  - {strategy: blocked-combination, rating: 2.78, with: {most-work: 10}}
  - {strategy: hidden-pair, rating: 2.8}
  - {strategy: cage-combinations, rating: 2.82}
  - {strategy: innies-outies, rating: 2.85, with: {most-houses: 3, most-cells: 3, most-work: 32}}
  - {strategy: polarity, rating: 2.87}
  - {strategy: sandwich-filling, rating: 2.9}
  - {strategy: arrangements, rating: 2.93, with: {most-work: 20}}
  - {strategy: clue-limits, rating: 2.95, with: {fitted: true}}
  # hard
  - {strategy: law-of-leftovers, rating: 3.0}
  - {strategy: needed-digit, rating: 3.04}
  - {strategy: sum-combinations, rating: 3.07}
  - {strategy: naked-triple, rating: 3.1}
  - {strategy: innies-outies, rating: 3.15, with: {most-work: 45}}
  - {strategy: parity, rating: 3.18}
  - {strategy: blocked-combination, rating: 3.22, with: {most-work: 20}}
  - {strategy: innie-outie-difference, rating: 3.26, with: {most-work: 25}}
  - {strategy: arrangements, rating: 3.3, with: {most-work: 36}}
  - {strategy: hidden-triple, rating: 3.4}
  - {strategy: innies-outies, rating: 3.42, forms: {several-houses: 3.45}}
  - {strategy: blocked-combination, rating: 3.5}
  - {strategy: cage-splitting, rating: 3.53, with: {most-work: 25}}
  - {strategy: arrangements, rating: 3.56}
  - {strategy: x-wing, rating: 3.6}
  - {strategy: innie-outie-difference, rating: 3.65, forms: {several-houses: 3.7}}
  - {strategy: cage-splitting, rating: 3.75}
  - {strategy: skyscraper, rating: 3.8}
  - {strategy: killer-pair, rating: 3.85, with: {most-work: 12}}
  - {strategy: two-string-kite, rating: 3.9}
  - {strategy: clue-pair, rating: 3.95, with: {most-work: 12}}
  - {strategy: turbot-fish, rating: 4.0}
  - {strategy: swordfish, rating: 4.1}
  - {strategy: xy-wing, rating: 4.2}
  - {strategy: needed-digit, rating: 4.25, with: {hidden: true}}
  - {strategy: killer-pair, rating: 4.3}
  - {strategy: xyz-wing, rating: 4.4}
  - {strategy: parity, rating: 4.45, with: {hidden: true}}
  - {strategy: w-wing, rating: 4.5}
  - {strategy: empty-rectangle, rating: 4.6}
  - {strategy: clue-pair, rating: 4.65, with: {most-work: 20}}
  - {strategy: unique-rectangle, rating: 4.7}
  - {strategy: bug, rating: 4.9}
  # expert
  - {strategy: naked-quad, rating: 5.0}
  - {strategy: hidden-quad, rating: 5.1}
  - {strategy: jellyfish, rating: 5.2}
  - {strategy: clue-pair, rating: 5.25, with: {most-work: 32}}
  - {strategy: finned-fish, rating: 5.3, lengths: [2, 3]}
  - {strategy: arrangements, rating: 5.52, with: {hidden: true}}
  - {strategy: blocked-combination, rating: 5.56, with: {hidden: true}}
  - {strategy: simple-coloring, rating: 5.6}
  - {strategy: arrangements, rating: 5.65, with: {long: true}}
  - {strategy: remote-pair, rating: 5.7}
  - {strategy: innies-outies, rating: 5.75, with: {most-cells: 12}}
  - {strategy: hidden-rectangle, rating: 5.8}
  - {strategy: x-chain, rating: 5.9, lengths: [5, 7]}
  - {strategy: xy-chain, rating: 6.2, lengths: [7, 9, 13, 17]}
  - {strategy: clue-pair, rating: 6.65}
  - {strategy: wxyz-wing, rating: 6.7}
  - {strategy: arrangements, rating: 6.75, with: {hidden: true, long: true}}
  - {strategy: medusa, rating: 6.8}
  - {strategy: killer-pair, rating: 6.9, with: {hidden: true}}
  # diabolical
  - {strategy: aic, rating: 7.0, lengths: [5, 7, 9, 13]}
  - {strategy: grouped-aic, rating: 7.5, lengths: [7, 11]}
  - {strategy: clue-chain, rating: 7.72, with: {most-links: 3}}
  - {strategy: clue-pair, rating: 7.75, with: {hidden: true}}
  - {strategy: innie-outie-difference, rating: 7.77, with: {most-cells: 9}}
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
