"""A player's game, and how much of a step to give away."""
