"""Many puzzles at once: in order, in flat memory, on one core or on a cluster."""
