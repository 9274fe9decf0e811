"""Clues on one cell."""
