"""Sets of houses, compared."""
