"""The links of puzz.link and its kin, and their files, which start with `pzprv3`."""

import re
from collections.abc import Iterator

from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import shared_layout
from grader.puzzle.puzzle import Puzzle, warned
from grader.readers.text.cells import located, read_numbers
from grader.readers.text.marks import with_entries
from grader.readers.text.stream import Text

_SIZED = re.compile(r"(?:[a-z]:[^/]*/)*([0-9]{1,2})/\1/([^/]*)/?")


def read_query(query: str) -> Puzzle:
    """`sudoku/9/9/CELLS`: a digit is hexadecimal, and g to z are 1 to 20 blanks."""
    kind, _, rest = query.partition("/")
    _check_kind(kind)
    if not (sized := _SIZED.fullmatch(rest)):
        raise InputError("the link has no square grid, or is of a variant that is not read")
    cells: list[str] = []
    for token in re.findall("-[0-9a-f]{2}|.", sized[2]):
        if not re.fullmatch("-..|[0-9a-z]", token):
            raise InputError(f"the link has {quoted(token)} for a cell, which is not read")
        value = int(token[1:], 16) if token[1:] else int(token, 36)
        cells += ["."] * (value - 15) if "g" <= token <= "z" else [str(value)]
    if len(cells) != len(shared_layout(int(sized[1])).cells):
        raise InputError(f"the link holds {len(cells):,} cells instead of {int(sized[1]) ** 2}")
    return read_numbers(cells)


def read(text: Text) -> Iterator[Puzzle]:
    """After the kind and the size come the givens, and then the player's digits."""
    _, kind, size, *words = [*text.whole().split(), "", ""]
    _check_kind(kind)
    count = len(shared_layout(int(size) if re.fullmatch("[0-9]{1,2}", size) else 0).cells)
    cells = [word.partition("[")[0] for word in words if word][: 2 * count]
    if len(cells) not in (count, 2 * count):
        raise InputError(f"the pzprv3 file has {len(cells):,} cells instead of {2 * count:,}")
    puzzle = read_numbers(cells[:count])
    puzzle = with_entries(puzzle, read_numbers(cells[-count:]).givens)
    unread = ["The player's small digits were not read."] * any("[" in word for word in words)
    yield located(warned(puzzle, *unread), text.source, 1)


def _check_kind(kind: str) -> None:
    if kind.removesuffix("_edit") != "sudoku":
        raise InputError(f"it is a puzzle of the kind {quoted(kind)}, not a sudoku")
