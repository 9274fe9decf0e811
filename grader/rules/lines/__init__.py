"""Clues that are drawn as lines."""
