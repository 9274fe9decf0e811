format: 1
name: house
version: 2
extends: standard
ladder:
  - full-house
  - {strategy: hidden-single, rating: 1.1, forms: {line: 1.3}}
  - naked-single
  - pool: [pointing, claiming]
  - bug
  - {strategy: naked-pair, rating: 3, with: {house-only: true}, one-step: true}
  - {strategy: xy-chain, rating: 6, lengths: [7, 9]}
drop: [bug]
ratings: {xy-wing: 3.55}
grades: {gentle: 1, tricky: pointing, fiendish: 5}
