"""New puzzles, made to order: a random solution, and then as few clues as will do."""
