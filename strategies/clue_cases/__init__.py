"""Cases that are each settled by one look at a clue."""
