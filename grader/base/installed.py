"""What other packages offer us through their entry points."""

import os
import sys
from contextlib import suppress


def installed_modules(group: str) -> list[str]:
    """The values of a group's entry points, but for our own package's."""
    if not any(_may_offer(folder or ".", group) for folder in sys.path):
        return []  # as is usual, and the library would add a sixth to the time for one puzzle
    from importlib.metadata import entry_points

    return sorted({point.value for point in entry_points(group=group)} - {"grader.strategies"})


def _may_offer(folder: str, group: str) -> bool:
    try:
        names = os.listdir(folder)  # noqa: PTH208  (a Path for each takes three times as long)
    except OSError as error:
        return not isinstance(error, FileNotFoundError)  # a zip file, perhaps
    for name in names:
        if name.lower().endswith("-info") and not name.startswith("sudoku_grader-"):
            with suppress(OSError), open(f"{folder}/{name}/entry_points.txt", "rb") as file:  # noqa: PTH123
                if group.encode() in file.read():
                    return True
    return False
