"""Add and take away houses, clues and bounds, until what is left over forces a cell."""
