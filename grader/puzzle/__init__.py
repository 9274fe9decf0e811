"""A puzzle as its setter states it: a layout, givens and rules."""
