"""Rules that read a line of cells in order."""
