"""Patterns that a puzzle with one solution must avoid."""
