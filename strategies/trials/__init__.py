"""Suppositions, and what follows from them."""
