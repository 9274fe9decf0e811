"""A puzzle with one solution has no rectangle or loop of cells whose two digits could swap."""

from grader import Grid, strategy
from grader.toolkit import Finding, Findings, per_grid

from .loop_types import LoopTypes
from .loops import Rectangles, WholeLoops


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
        return [finding for length, finding in _by_whole_loops(grid) if length == 4]
    types = LoopTypes(grid, False)
    _rectangles(grid).show_to(types)
    return [finding for _, finding in types.findings()]


@strategy("unique-loop", assumes_unique=True)
def unique_loop(grid: Grid) -> Findings:
    """Look for a loop of six or more cells that share two candidates, with exactly two of its
    cells in every row, column and box that it enters. As in a unique rectangle, the two digits
    could be swapped all the way round if the loop held nothing else. A proper puzzle has one
    solution, so some cell of the loop takes another digit.
    """
    return [finding for length, finding in _by_whole_loops(grid) if length > 4]


@strategy("hidden-rectangle", assumes_unique=True)
def hidden_rectangle(grid: Grid) -> Findings:
    """Start from a cell with two candidates, at the corner of a rectangle in two boxes that those
    two digits could fill. If one of them has no place outside the rectangle in the row and the
    column of the opposite corner, that corner cannot take the other. It would fill the rectangle
    with two digits that could be swapped, and a proper puzzle has only one solution.
    """
    return _rectangles(grid).hidden(grid)


@per_grid
def _rectangles(grid: Grid) -> Rectangles:
    return Rectangles(grid.flat)


@per_grid
def _by_whole_loops(grid: Grid) -> list[tuple[int, Finding]]:
    types = LoopTypes(grid, True)
    WholeLoops(grid.flat).show_to(types)
    return types.findings()
