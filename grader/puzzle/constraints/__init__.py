"""Constraints over several cells, each of which can say which candidates it still supports."""
