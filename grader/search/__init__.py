"""Brute force, kept apart: it counts solutions, and never supplies a step."""
