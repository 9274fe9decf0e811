"""Rules about two cells."""
