"""How a clue is typed: cells, then perhaps `=` and a value, as in `r1c1-r1c3 r2c3 = 15`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from grader.base.bits import Cell, DigitSet, bitset, each
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.base.yamlnodes import Node
from grader.puzzle.layout import SYMBOLS, Layout

MAX_CLUE_CELLS = 200
JUMP = "~"

_NUMBER = re.compile(r"[0-9]{1,6}")


@contextmanager
def placed(node: Node) -> Iterator[None]:
    """Gives this node's file and line to an InputError that has none."""
    try:
        yield
    except InputError as error:
        if error.line is not None:
            raise
        raise InputError(error.cause, node.source, node.line) from None


def one_or_more(node: Node) -> list[Node]:
    """The items of a list. One item needs no list around it."""
    return [node] if isinstance(node.value, str) and node.value else node.items()


def sides(text: str, example: str, optional: bool = False) -> tuple[str, str]:
    """What stands before and after the `=`, which may be left out if it is optional."""
    before, equals, after = (part.strip() for part in text.partition("="))
    if not before or "=" in after or not (after or (optional and not equals)):
        raise InputError(f"expected something like {example!r}, found {quoted(text)}")
    return before, after


def read_number(text: str) -> int:
    if not _NUMBER.fullmatch(text):
        raise InputError(f"expected a whole number, found {quoted(text)}")
    return int(text)


def read_cells(text: str, layout: Layout) -> tuple[Cell, ...]:
    """Cells by name. `r1c1-r1c4` is a straight run: along a row, a column or a diagonal."""
    cells: list[Cell] = []
    for word in text.replace(",", " ").split():
        first, _, last = word.partition("-")
        cells += _run(first, last, layout) if first and last else [layout.cell_named(word)]
        if len(cells) > MAX_CLUE_CELLS:
            raise InputError(f"too many cells in one clue; the limit is {MAX_CLUE_CELLS}")
    return tuple(cells)


def read_path(text: str, layout: Layout) -> tuple[Cell, ...]:
    """Cells that each touch the next. A gap is most often a slip, so a real one is marked."""
    stretches = [read_cells(stretch, layout) for stretch in text.split(JUMP, MAX_CLUE_CELLS)]
    for stretch in stretches:
        for cell, following in pairwise(stretch):
            if distance(cell, following, layout) > 1:
                pair = f"{layout.names[cell]} and {layout.names[following]}"
                raise InputError(f"{pair} do not touch; if that is meant, put {JUMP} between them")
    return sum(stretches, ())


def cells_text(cells: Sequence[Cell], layout: Layout) -> str:
    return " ".join(layout.names[cell] for cell in cells)


def path_text(cells: Sequence[Cell], layout: Layout) -> str:
    words = [layout.names[cells[0]]]
    for cell, following in pairwise(cells):
        words += [JUMP] * (distance(cell, following, layout) > 1) + [layout.names[following]]
    return " ".join(words)


def distance(cell: Cell, other: Cell, layout: Layout) -> int:
    """How many king's moves apart two cells are."""
    (row, column), (other_row, other_column) = layout.positions[cell], layout.positions[other]
    return max(abs(row - other_row), abs(column - other_column))


def _run(first: str, last: str, layout: Layout) -> list[Cell]:
    start, end = layout.cell_named(first), layout.cell_named(last)
    (row, column), (last_row, last_column) = layout.positions[start], layout.positions[end]
    steps = distance(start, end, layout) or 1
    (down, askew), (right, aslant) = (
        divmod(last_row - row, steps),
        divmod(last_column - column, steps),
    )
    spots = [(row + n * down, column + n * right) for n in range(steps + (start != end))]
    if askew or aslant or not all(spot in layout.cell_at for spot in spots):
        raise InputError(f"no row, column or diagonal runs from {first} to {last}")
    return [layout.cell_at[spot] for spot in spots]


def read_digits(text: str, layout: Layout) -> DigitSet:
    """Digits run together, as in `147`. Ten is A, whatever the puzzle's own symbols."""
    symbols = "".join(text.upper().replace(",", " ").split())
    if not symbols or not set(symbols) <= set(SYMBOLS[: layout.size]):
        last = SYMBOLS[layout.size - 1]
        raise InputError(f"expected digits from 1 to {last}, found {quoted(text)}")
    return bitset(SYMBOLS.index(symbol) + 1 for symbol in symbols)


def digits_text(digits: DigitSet) -> str:
    return "".join(SYMBOLS[digit - 1] for digit in each(digits))


def read_groups(text: str, layout: Layout) -> tuple[DigitSet, ...]:
    """`123 456 789`"""
    return tuple(read_digits(word, layout) for word in text.split())


def groups_text(groups: Sequence[DigitSet]) -> str:
    return " ".join(map(digits_text, groups))
