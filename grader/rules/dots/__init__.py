"""Clues on a border or a corner."""
