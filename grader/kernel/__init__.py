"""The only code that knows how candidates lie in an integer."""
