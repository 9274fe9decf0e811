format: 1
name: chains
extends: se
ladder:
  - hidden-single
  - naked-single
  - {strategy: aic, rating: 7.0, lengths: [6, 8, 10, 14], with: {sizing: first-found}}
  - {strategy: dynamic-chain, rating: 8.5, with: {sizing: first-found}, one-step: true}
