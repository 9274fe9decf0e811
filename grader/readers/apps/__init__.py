"""The files and links of players' apps and sites."""
