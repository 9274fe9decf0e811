"""What any clue of a variant says of its cells."""
