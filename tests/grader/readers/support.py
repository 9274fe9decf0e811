"""Puzzles in the shapes that the readers' tests need."""

from grader import Puzzle, read
from tests.support import random_minimal

A, B, C = (str(random_minimal(seed)[0]) for seed in range(3))
SOLVED_A = "".join(map(str, random_minimal(0)[1]))


def zeros(cells):
    return cells.replace(".", "0")


def rows(cells, size=9):
    return [cells[top : top + size] for top in range(0, len(cells), size)]


def drawn(cells, between=""):
    return "".join(f"{between.join(row)}\n" for row in rows(cells))


def sheet(cells, delimiter=","):
    return drawn(cells, delimiter).replace(".", "")


def pattern(size, symbols):
    """A grid of any size, with every third cell blank."""
    digits = ((row + column) % size for row in range(size) for column in range(size))
    return "".join("." if cell % 3 == 1 else symbols[digit] for cell, digit in enumerate(digits))


def outcome(found):
    """Each puzzle's cells, and each fault's line and cause."""
    return [str(e) if isinstance(e, Puzzle) else f"{e.line}: {e.cause}" for e in found]


def from_file(folder, content, name="input"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read(path))
