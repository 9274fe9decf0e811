"""Truths covered by links, sets of houses compared, and the patterns of the hardest puzzles."""
