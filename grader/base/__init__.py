"""What every stage uses: errors, bit sets, caches, the clock, words and YAML."""
