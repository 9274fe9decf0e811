"""The one door: each command is a request type, with the function that answers it."""
