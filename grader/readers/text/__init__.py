"""Puzzles as people type them: on one line, or drawn as a grid."""
