"""The library's functions, which mirror the commands."""
