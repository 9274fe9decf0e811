"""Cells that hold the same digit, before anyone knows which."""
