"""Odd and even, low and high: what follows from shading cells before their digits are known."""
