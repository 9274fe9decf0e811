"""A book of puzzles. `binding` chooses what goes in, and `pages` sets it with ReportLab."""
