"""For those who write strategies: a first file, its tests and its lesson."""
