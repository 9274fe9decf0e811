"""Makes `weights.npz` from cells that it draws itself. docs/pictures.md says how to run it."""
