"""The variant rules: one small class for each."""
