"""The symmetries that a pattern of clues can have."""

from collections.abc import Callable
from functools import lru_cache

from grader.base.bits import Cell
from grader.base.errors import InputError
from grader.puzzle.layout import Layout, Position

Move = Callable[[int, int, int, int], Position]  # of a row and a column, given the last of each
Image = tuple[Cell, ...]  # where each cell goes

_MOVES: dict[str, Move] = {
    "rotational": lambda row, column, bottom, right: (bottom - row, right - column),
    "quarter-turn": lambda row, column, bottom, right: (column, bottom - row),
    "mirror": lambda row, column, bottom, right: (row, right - column),
    "flip": lambda row, column, bottom, right: (bottom - row, column),
    "diagonal": lambda row, column, bottom, right: (column, row),
    "anti-diagonal": lambda row, column, bottom, right: (right - column, bottom - row),
}
SYMMETRIES: dict[str, tuple[Move, ...]] = {
    "none": (),
    **{name: (move,) for name, move in _MOVES.items()},
    "full": tuple(_MOVES.values()),
}


@lru_cache(maxsize=16)
def images(symmetry: str, layout: Layout) -> list[Image]:
    """Every way in which the symmetry maps a board onto itself, first that of leaving it alone.

    Raises InputError if the board's own shape lacks the symmetry.
    """
    height, width = layout.extent
    found = [tuple(layout.cells)]
    for image in found:
        for move in SYMMETRIES[symmetry]:
            spots = [move(*layout.positions[cell], height - 1, width - 1) for cell in image]
            if not all(spot in layout.cell_at for spot in spots):
                raise InputError(f"a board of this shape cannot have {symmetry} symmetry")
            if (new := tuple(layout.cell_at[spot] for spot in spots)) not in found:
                found.append(new)
    return found


@lru_cache(maxsize=16)
def orbits(symmetry: str, layout: Layout) -> list[tuple[Cell, ...]]:
    """The sets of cells that must be given, or be blank, together."""
    return sorted(
        {tuple(sorted(set(cells))) for cells in zip(*images(symmetry, layout), strict=True)}
    )


def clue_counts(symmetry: str, layout: Layout) -> list[int]:
    """The numbers of givens that a pattern with this symmetry can have."""
    counts = {0}
    for orbit in orbits(symmetry, layout):
        counts |= {count + len(orbit) for count in counts}
    return sorted(counts)
