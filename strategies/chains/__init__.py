"""Alternating chains."""
