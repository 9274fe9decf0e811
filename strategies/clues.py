"""What a quadruple, a between line, a renban or a sandwich says of its own cells."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import permutations
from typing import TypeVar

from grader import Grid, strategy
from grader.toolkit import (
    Between,
    Board,
    CandidateSet,
    Constraint,
    Contains,
    Finding,
    Findings,
    Proof,
    Run,
    Sandwich,
    bitset,
    check_time,
    counted,
    digit_range,
    highest,
    listed,
    lowest,
    union,
)

from ._clues import all_but, concluded, options_of, stated, unsupported
from ._sum_words import added, combinations_of

Kind = TypeVar("Kind", bound=Constraint)


def _has(kind: type[Constraint]) -> Callable[[Board], bool]:
    return lambda board: any(isinstance(constraint, kind) for constraint in board.constraints)


def _narrowings(grid: Grid, kind: type[Kind]) -> Iterator[tuple[Kind, CandidateSet]]:
    for constraint in grid.board.constraints:
        if isinstance(constraint, kind) and (removes := unsupported(grid, constraint)):
            check_time()
            yield constraint, removes


@strategy("quadruple", applies_to=_has(Contains))
def quadruple(grid: Grid) -> Findings:
    """Each digit in a quadruple's circle needs one of the four cells round it. If some of those
    digits have only as many cells as they need between them, no other digit fits in those cells.
    """
    for clue, removes in _narrowings(grid, Contains):
        yield Finding(partial(_crowded, grid, clue), removes)


def _crowded(grid: Grid, clue: Contains) -> Proof:
    names, around = grid.board.names, bitset(clue.cells)
    missing = list(clue.digits)
    for cell in clue.cells:
        if grid.values[cell] in missing:
            missing.remove(grid.values[cell])
    by_cells: dict[int, list[str]] = {}
    for digit in missing:
        by_cells.setdefault(grid.cell_sets[digit] & around, []).append(names.digit(digit))
    places = listed(
        f"{listed(digits)} (in {names.cells(cells, 'or') or 'no cell'})"
        for cells, digits in by_cells.items()
    )
    text = f"It still needs {places}, which leaves no room for other digits where these must go."
    return concluded(
        grid, stated(clue), text, pattern=grid.board.block(around, bitset(missing)) & grid.live
    )


@strategy("between-line", applies_to=_has(Between))
def between_line(grid: Grid) -> Findings:
    """The digits on a between line lie strictly between its two circles. So the line holds neither
    1 nor 9, and one circle must be below every digit on the line while the other is above them.
    """
    for clue, removes in _narrowings(grid, Between):
        yield Finding(partial(_spans, grid, clue), removes)


def _spans(grid: Grid, clue: Between) -> Proof:
    names = grid.board.names
    first, *line, last = options_of(grid, clue.cells)
    lines = []
    for low, high, lows, highs in (
        (clue.cells[0], clue.cells[-1], first, last),
        (clue.cells[-1], clue.cells[0], last, first),
    ):
        gap = digit_range(lowest(lows) + 1, highest(highs) - 1)
        inside = [digits & gap for digits in line]
        if not all(inside):
            lines.append(f"{names.cell(low)} cannot be the low end: the line would not fit.")
            continue
        below, above = min(map(highest, inside)) - 1, max(map(lowest, inside)) + 1
        lines.append(
            f"If {names.cell(low)} is the low end, the line lies between "
            f"{names.digit(lowest(lows))} and {names.digit(highest(highs))}, "
            f"{names.cell(low)} is at most {names.digit(below)}, "
            f"and {names.cell(high)} is at least {names.digit(above)}."
        )
    return concluded(grid, stated(clue), lines=lines)


@strategy("renban", applies_to=_has(Run))
def renban(grid: Grid) -> Findings:
    """A renban line holds an unbroken run of digits. List the runs that its cells can still take.
    A digit that is in none of them leaves the line, and each digit of a run needs a cell.
    """
    for clue, removes in _narrowings(grid, Run):
        yield Finding(partial(_runs, grid, clue, removes), removes)


def _runs(grid: Grid, clue: Run, removes: CandidateSet) -> Proof:
    board, options, count = grid.board, options_of(grid, clue.cells), len(clue.cells)
    runs = [digit_range(low, low + count - 1) for low in range(1, board.size - count + 2)]
    runs = [run for run in runs if all(clue.narrow([digits & run for digits in options]))]
    spans = [
        f"{board.names.digit(lowest(run))} to {board.names.digit(highest(run))}" for run in runs
    ]
    text = f"Its cells can only take {listed(spans, 'or')}." if runs else "No run fits its cells."
    if blocked := removes & board.block(bitset(clue.cells), union(runs)):
        text += f" The other cells cannot complete a run with {board.names.candidates(blocked)}."
    return concluded(grid, stated(clue), text)


@strategy("sandwich-distance", applies_to=_has(Sandwich))
def sandwich_distance(grid: Grid) -> Findings:
    """A sandwich's total says how many cells lie between the 1 and the 9: a total of 30 takes five
    or six. A cell cannot hold the 1 or the 9 if the other has no place at such a distance.
    """
    for clue in grid.board.constraints:
        if isinstance(clue, Sandwich):
            size = len(clue.cells)
            options, kept = options_of(grid, clue.cells), [digit_range(2, size - 1)] * size
            for low, high in permutations(range(size), 2):
                fits = options[low] & 1 << 1 and options[high] & 1 << size
                if fits and abs(low - high) - 1 in clue.gaps:
                    kept[low] |= 1 << 1
                    kept[high] |= 1 << size
            if removes := all_but(grid, clue.cells, kept):
                yield Finding(partial(_too_far, grid, clue), removes)


def _too_far(grid: Grid, clue: Sandwich) -> Proof:
    board, size, gaps = grid.board, len(clue.cells), clue.gaps
    low, high = board.names.digit(1), board.names.digit(size)
    cells = counted(gaps[0], "cell") if len(gaps) == 1 else f"{listed(gaps, 'or')} cells"
    text = f"That takes {cells} between them, so the {low} needs a place for the {high} at that "
    text += f"distance, and the {high} needs one for the {low}."
    crusts = board.block(bitset(clue.cells), 1 << 1 | 1 << size) & grid.possible
    return concluded(grid, stated(clue), text if gaps else "No digits do that.", pattern=crusts)


@strategy("sandwich-filling", applies_to=_has(Sandwich))
def sandwich_filling(grid: Grid) -> Findings:
    """Take each pair of cells where a sandwich's 1 and 9 can stand, and list the combinations that
    the cells between can hold. The other digits must fit outside. A candidate that has no part in
    any of these placements is false.
    """
    for clue, removes in _narrowings(grid, Sandwich):
        yield Finding(partial(_fillings, grid, clue), removes)


def _fillings(grid: Grid, clue: Sandwich) -> Proof:
    names, cells = grid.board.names, clue.cells
    crusts = 1 << 1 | 1 << len(cells)
    spans: dict[tuple[int, ...], int] = {}
    for placement in clue.placements(options_of(grid, cells)):
        start, end = ends = tuple(n for n, digits in enumerate(placement) if digits & crusts)
        spans[ends] = union(placement[start + 1 : end])
    lines = []
    for (start, end), pool in sorted(spans.items()):
        found = combinations_of(pool, end - start - 1, clue.total)
        filling = added(found) if found else f"digits out of {names.digits(pool)}"
        ends_named = f"{names.cell(cells[start])} and {names.cell(cells[end])}"
        lines.append(f"{ends_named}, with {filling or 'nothing'} between them.")
    if not lines:
        return concluded(grid, stated(clue), "No placement of them does that.")
    text = f"With the other digits fitting outside, {names.digits(crusts)} can only stand in"
    return concluded(grid, stated(clue), text + (":" if len(lines) > 1 else ""), lines)
