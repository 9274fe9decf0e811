"""Clues on an outlined or shaded area."""
