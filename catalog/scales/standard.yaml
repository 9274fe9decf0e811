# Strategies in the order that people learn them. Ratings rise strictly down the ladder.
format: 1
name: standard
version: 1

grades: {easy: 1.0, medium: 2.0, hard: 3.0, expert: 5.0, diabolical: 7.0, extreme: 8.5}

ladder:
  # easy
  - {strategy: full-house, rating: 1.0, effortless: true}
  - {strategy: hidden-single, rating: 1.2, forms: {line: 1.5}}
  - {strategy: naked-single, rating: 1.7}
  # medium
  - {strategy: pointing, rating: 2.2, forms: {variant: 2.3}}
  - {strategy: claiming, rating: 2.4, forms: {variant: 2.5}}
  - {strategy: naked-pair, rating: 2.6}
  - {strategy: hidden-pair, rating: 2.8}
  # hard
  - {strategy: naked-triple, rating: 3.1}
  - {strategy: hidden-triple, rating: 3.4}
  - {strategy: x-wing, rating: 3.6}
  - {strategy: skyscraper, rating: 3.8}
  - {strategy: two-string-kite, rating: 3.9}
  - {strategy: turbot-fish, rating: 4.0}
  - {strategy: swordfish, rating: 4.1}
  - {strategy: xy-wing, rating: 4.2}
  - {strategy: xyz-wing, rating: 4.4}
  - {strategy: w-wing, rating: 4.5}
  - {strategy: empty-rectangle, rating: 4.6}
  - {strategy: unique-rectangle, rating: 4.7}
  - {strategy: bug, rating: 4.9}
  # expert
  - {strategy: naked-quad, rating: 5.0}
  - {strategy: hidden-quad, rating: 5.1}
  - {strategy: jellyfish, rating: 5.2}
  - {strategy: finned-fish, rating: 5.3, lengths: [2, 3]}
  - {strategy: simple-coloring, rating: 5.6}
  - {strategy: remote-pair, rating: 5.7}
  - {strategy: hidden-rectangle, rating: 5.8}
  - {strategy: x-chain, rating: 5.9, lengths: [5, 7]}
  - {strategy: xy-chain, rating: 6.2, lengths: [7, 9, 13, 17]}
  - {strategy: wxyz-wing, rating: 6.7}
  - {strategy: medusa, rating: 6.8}
  # diabolical
  - {strategy: aic, rating: 7.0, lengths: [5, 7, 9, 13]}
  - {strategy: grouped-aic, rating: 7.5, lengths: [7, 11]}
  - {strategy: sue-de-coq, rating: 7.8}
  - {strategy: als-xz, rating: 7.9}
  - {strategy: als-xy-wing, rating: 8.0}
  - {strategy: als-chain, rating: 8.1}
  - {strategy: death-blossom, rating: 8.2}
  # Chains through almost locked sets include the four patterns above, so they must come after.
  - {strategy: grouped-aic, rating: 8.3, lengths: [9], with: {through-sets: true}}
  # extreme
  - {strategy: nishio, rating: 8.5, lengths: [4, 6]}
  - {strategy: forcing-chain, rating: 8.8, lengths: [3, 5, 7]}
  - {strategy: dynamic-chain, rating: 9.2, lengths: [4, 6, 8, 12]}
  - {strategy: dynamic-chain-plus, rating: 9.7, lengths: [6, 9, 12, 16]}
