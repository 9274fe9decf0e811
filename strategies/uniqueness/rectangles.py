"""A puzzle with one solution has no rectangle or loop of cells whose two digits could swap."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from grader import Grid, strategy
from grader.toolkit import Finding, Findings, bitset

from .deadly import is_deadly
from .loop_types import (
    locked_in_corners,
    locked_in_roofs,
    one_extra,
    one_roof,
    with_subset,
)
from .loops import Loop, promising_rectangles, rectangles, whole_loops
from .reasons import HiddenRectangle

LoopType = Callable[[Grid, Loop], Iterator[Finding]]

_STRICT_TYPES = one_roof, one_extra, partial(with_subset, strict=True), locked_in_roofs
_ALL_TYPES = (
    one_roof,
    one_extra,
    partial(with_subset, strict=False),
    locked_in_roofs,
    locked_in_corners,
)


@strategy(
    "unique-rectangle",
    assumes_unique=True,
    lesson="""Look for four empty cells in two rows, two columns and two boxes that could all take
    the same two digits. If they ended up holding only those, the digits could be swapped and the
    puzzle would have two solutions. A proper puzzle has one, so some corner takes another digit.
    Remove whatever would prevent that.""",
)
def unique_rectangle(grid: Grid, *, strict: bool = False) -> Findings:
    """`strict` keeps to Sudoku Explainer's rules: no corner lacks a digit, and no type 6."""
    if strict:
        return _uses(grid, [r for r in whole_loops(grid) if len(r.path) == 4], _STRICT_TYPES)
    return _uses(grid, promising_rectangles(grid), _ALL_TYPES)


@strategy("unique-loop", assumes_unique=True)
def unique_loop(grid: Grid) -> Findings:
    """Look for a loop of six or more cells that share two candidates, with exactly two of its
    cells in every row, column and box that it enters. As in a unique rectangle, the two digits
    could be swapped all the way round if the loop held nothing else. A proper puzzle has one
    solution, so some cell of the loop takes another digit.
    """
    loops = [loop for loop in whole_loops(grid) if len(loop.path) > 4]
    return _uses(grid, loops, _STRICT_TYPES)


def _uses(grid: Grid, loops: list[Loop], types: Iterable[LoopType]) -> Findings:
    for use in types if loops else ():
        for loop in loops:
            for finding in use(grid, loop):
                if is_deadly(grid, grid.board.block(loop.cells, loop.pair)):
                    form = {4: "", 6: "", 8: "eight-cells"}.get(len(loop.path), "longer")
                    yield finding._replace(form=form)


@strategy("hidden-rectangle", assumes_unique=True)
def hidden_rectangle(grid: Grid) -> Findings:
    """Start from a cell with two candidates, at the corner of a rectangle in two boxes that those
    two digits could fill. If one of them has no place outside the rectangle in the row and the
    column of the opposite corner, that corner cannot take the other. It would fill the rectangle
    with two digits that could be swapped, and a proper puzzle has only one solution.
    """
    board = grid.board
    for path, digit, first, second in rectangles(grid).hidden():
        pair = grid.digit_sets[path[0]]
        if is_deadly(grid, board.block(bitset(path), pair)):
            reason = HiddenRectangle(path, pair, digit, (board.houses[first], board.houses[second]))
            yield grid.finding(reason, board.marks(path[2], pair ^ 1 << digit))
