"""Lines, dots, signs and other drawn clues."""
