"""From text to puzzles: one small reader for each format."""
