"""Rules that have no clues."""
