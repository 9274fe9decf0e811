"""The symmetries that a pattern of clues can have."""

from collections.abc import Callable
from functools import lru_cache

from grader.base.bits import Cell
from grader.puzzle.layout import Position

Move = Callable[[int, int, int], Position]  # of a row and a column, given the last of each
Image = tuple[Cell, ...]  # where each cell goes

_MOVES: dict[str, Move] = {
    "rotational": lambda row, column, last: (last - row, last - column),
    "quarter-turn": lambda row, column, last: (column, last - row),
    "mirror": lambda row, column, last: (row, last - column),
    "flip": lambda row, column, last: (last - row, column),
    "diagonal": lambda row, column, last: (column, row),
    "anti-diagonal": lambda row, column, last: (last - column, last - row),
}
SYMMETRIES: dict[str, tuple[Move, ...]] = {
    "none": (),
    **{name: (move,) for name, move in _MOVES.items()},
    "full": tuple(_MOVES.values()),
}


@lru_cache(maxsize=16)
def images(symmetry: str, size: int) -> list[Image]:
    """Every way in which the symmetry maps a square grid onto itself, leaving it alone included."""
    found = [tuple(range(size * size))]
    for image in found:
        for move in SYMMETRIES[symmetry]:
            moved = (move(*divmod(cell, size), size - 1) for cell in image)
            if (new := tuple(row * size + column for row, column in moved)) not in found:
                found.append(new)
    return found


@lru_cache(maxsize=16)
def orbits(symmetry: str, size: int) -> list[tuple[Cell, ...]]:
    """The sets of cells that must be given, or be blank, together."""
    return sorted(
        {tuple(sorted(set(cells))) for cells in zip(*images(symmetry, size), strict=True)}
    )


def clue_counts(symmetry: str, size: int) -> list[int]:
    """The numbers of givens that a pattern with this symmetry can have."""
    counts = {0}
    for orbit in orbits(symmetry, size):
        counts |= {count + len(orbit) for count in counts}
    return sorted(counts)
