"""Rules that a setter spells out: by a table, a pattern, a choice or a function."""
