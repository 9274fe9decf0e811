"""The names by which the other readers know `links` and `fpuzzles_grid`."""

from grader.readers.setters.fpuzzles_grid import read_json
from grader.readers.setters.links import is_setters_link as is_fpuzzles_link
from grader.readers.setters.links import read_link

__all__ = ["is_fpuzzles_link", "read_json", "read_link"]
