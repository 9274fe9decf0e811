"""Clues that have no strategy of their own: each says itself what it rules out, and why."""
