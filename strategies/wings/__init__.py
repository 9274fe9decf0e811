"""Patterns of a few cells with few candidates."""
