"""Colour the cells that must hold one digit."""

from collections.abc import Iterator
from functools import partial

from grader import Grid, strategy
from grader.toolkit import CellSet, Finding, Findings, check_time, per_grid, union

from .colours import SameDigit, colours_of
from .reasons import reason_for
from .spreading import FOR_A_COLOUR, FOR_A_HOUSE, Colouring, outcome, spread, started


@strategy("same-digit", applies_to=lambda board: not board.is_classic)
def same_digit(grid: Grid, *, ahead: bool = False, most_work: int = 1_000) -> Findings:
    """Colour a cell, and ask where its digit goes in another house. If only one cell there neither
    sees a coloured cell nor lacks a candidate in common with them, colour it too. Palindromes and
    clones start colours off. Cells of one colour share their candidates, whatever sees one of them
    sees all, and a clue that has two of them counts that digit twice.
    """
    if most_work < FOR_A_COLOUR + FOR_A_HOUSE:
        seeds = [cells for cells in _seeds(grid) if cells & cells - 1]
        found = (_followed(grid, cells, most_work) for cells in seeds)
        return [own for own in found if own and own.removes]
    return [own for own in _all_followed(grid) if own.removes or ahead]


def _seeds(grid: Grid) -> Iterator[CellSet]:
    unfilled = union(grid.cell_sets)
    return (cells for cells in dict.fromkeys(colours_of(grid)) if cells & unfilled)


@per_grid
def _all_followed(grid: Grid) -> list[Finding]:
    return [found for cells in _seeds(grid) if (found := _followed(grid, cells, 1_000))]


def _followed(grid: Grid, seed: CellSet, most_work: int) -> Finding | None:
    """A colour, spread until it removes something. If it never does, as far as it goes."""
    check_time()
    now: Colouring | None = started(grid, seed)
    widest = None
    while now and now.work <= most_work:
        if now.cells.bit_count() > 1 and (result := outcome(grid, now)).removes:
            widest = now, result
            break
        if now.before and now.cells != now.before.cells:
            widest = now, result
        now = spread(grid, now)
    if not widest:
        return None
    last, result = widest
    learns = (
        (SameDigit(last.cells),) if last.cells != seed and result.digits.bit_count() > 1 else ()
    )
    reason = partial(reason_for, grid, last, result)
    return grid.finding(reason, result.removes, length=last.work, learns=learns)
