"""Writes puzzles in the formats of other programs. What one cannot hold is refused."""
