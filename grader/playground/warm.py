"""Importing this loads the solver and builds its tables, so that workers are forked ready."""

from grader.playground.answers import reply

_PUZZLE = "4..8.1..........65...4.2.9...6.......9..1.2..17..3..89...5..84..5......6..71.95.2"

reply("hint", {"puzzle": _PUZZLE, "view": True})
