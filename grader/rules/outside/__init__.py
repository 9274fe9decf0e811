"""Clues outside the grid."""
