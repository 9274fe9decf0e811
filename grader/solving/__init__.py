"""Strategies, the scale that orders them, and the solve that applies them in rounds."""
