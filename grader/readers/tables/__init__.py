"""Puzzles among named fields: CSV, workbooks and JSON."""
