"""Rules compiled into a Board, and a position on it, the Grid."""
