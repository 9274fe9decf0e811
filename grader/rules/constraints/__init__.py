"""What several kinds of rule compile to: pairs, sums, counts, state machines and choices."""
