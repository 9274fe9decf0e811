"""A classic puzzle's minlex form: the smallest string, with blanks lowest, that relabelling
digits, transposing and reordering lines can make of it.

It is built a row at a time, keeping every arrangement that ties for the lead. Columns and stacks
that have been blank so far are left unordered, which is what keeps those arrangements few.
"""

from collections.abc import Iterator
from itertools import chain, groupby, permutations, product
from typing import NamedTuple

from grader.base.bits import Digit
from grader.puzzle.puzzle import Puzzle

_LARGEST_BOX_SIDE = 3
_NEW = 99  # stands for a digit with no label yet, which will get a higher one than any so far

_Row = tuple[Digit, ...]
_Columns = tuple[int, ...]
_Stack = tuple[_Columns, _Columns]  # those still unordered, which come first, and the others


class _Arrangement(NamedTuple):
    bands: tuple[tuple[_Row, ...], ...]  # not yet begun
    rows: tuple[_Row, ...]  # left in the current band
    loose: tuple[_Stack, ...]  # unordered, and before the others
    stacks: tuple[_Stack, ...]
    labels: tuple[int, ...]  # by digit


def canonical(puzzle: Puzzle) -> str | None:
    """None unless it is a classic 4x4, 6x6 or 9x9 with no digit twice in a row or column."""
    layout, (height, width) = puzzle.layout, puzzle.layout.box
    is_plain = not (puzzle.rules or puzzle.marks_are_clues or layout.regions or layout.origins[1:])
    if not is_plain or max(height, width) > _LARGEST_BOX_SIDE:
        return None
    size = layout.size
    rows = [puzzle.givens[start : start + size] for start in range(0, size * size, size)]
    columns = list(zip(*rows, strict=True))
    if any(len({0, *line}) + line.count(0) != size + 1 for line in rows + columns):
        return None
    if height > width:  # tall boxes are wide ones, transposed
        rows, columns, height, width = columns, rows, width, height
    loose = tuple((tuple(range(left, left + width)), ()) for left in range(0, size, width))
    leaders = [
        _Arrangement(bands, (), loose, (), (0, *[_NEW] * size))
        for lines in (rows, columns)[: 1 + (height == width)]
        for bands in [tuple(tuple(lines[top : top + height]) for top in range(0, size, height))]
    ]
    text, labelled = "", 0
    for _ in range(size):
        ranked = [(_rank(*choice), choice) for own in leaders for choice in _next_rows(own)]
        least = min(rank for rank, _ in ranked)
        leaders = [new for rank, c in ranked if rank == least for new in _ordered(*c, labelled)]
        for label in chain.from_iterable(least):
            labelled += label == _NEW
            text += ".123456789"[labelled if label == _NEW else label]
    return text


def _next_rows(own: _Arrangement) -> Iterator[tuple[_Arrangement, _Row]]:
    starts = [(band, own.bands[:n] + own.bands[n + 1 :]) for n, band in enumerate(own.bands)]
    for rows, bands in [(own.rows, own.bands)] if own.rows else starts:
        for n, row in enumerate(rows):
            yield _Arrangement(bands, rows[:n] + rows[n + 1 :], *own[2:]), row


def _rank(own: _Arrangement, row: _Row) -> list[list[int]]:
    """The row's labels at their smallest, stack by stack."""
    seen = [own.labels[digit] for digit in row]
    loose = sorted([sorted([seen[c] for c in free]) for free, _ in own.loose])
    return loose + [
        sorted([seen[c] for c in free]) + [seen[c] for c in fixed] for free, fixed in own.stacks
    ]


def _ordered(own: _Arrangement, row: _Row, labelled: int) -> Iterator[_Arrangement]:
    """Each way to order the columns that gives the row its rank."""
    seen = [own.labels[digit] for digit in row]

    def rank(stack: _Stack) -> list[int]:
        return sorted([seen[c] for c in stack[0]])

    def orders(stack: _Stack) -> list[_Stack]:
        free, fixed = stack
        blank = tuple([c for c in free if not seen[c]])
        known = sorted([c for c in free if 0 < seen[c] < _NEW], key=seen.__getitem__)
        new = [c for c in free if seen[c] == _NEW]
        return [(blank, (*known, *order, *fixed)) for order in permutations(new)]

    loose = tuple([stack for stack in own.loose if not any(rank(stack))])
    begun = sorted([stack for stack in own.loose if stack not in loose], key=rank)
    for ties in product(*(permutations(tie) for _, tie in groupby(begun, rank))):
        for stacks in product(*map(orders, chain(*ties, own.stacks))):
            labels = list(own.labels)
            new = [row[c] for _, fixed in stacks for c in fixed if seen[c] == _NEW]
            for label, digit in enumerate(new, labelled + 1):
                labels[digit] = label
            yield _Arrangement(own.bands, own.rows, loose, stacks, tuple(labels))
