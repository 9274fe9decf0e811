"""What the searches of set logic find, and how each is told: a file for each pattern."""
