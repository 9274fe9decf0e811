"""A book of puzzles: `pages` lays it out as drawings, and `pdf` prints those."""
