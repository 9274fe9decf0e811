"""How the clues in one house can share out its digits."""
