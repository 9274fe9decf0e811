"""Cages, arrows and other sums, stated or hidden."""
