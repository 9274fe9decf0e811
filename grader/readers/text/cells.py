"""A run of cells, one character each: its size, its alphabet and its givens."""

import re
from collections.abc import Sequence
from math import isqrt
from string import ascii_uppercase

from attrs import evolve

from grader.base.bits import Digit
from grader.base.caches import regex
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import MAX_SIZE, MIN_SIZE, SYMBOLS, Layout, default_box, shared_layout
from grader.puzzle.puzzle import Columns, Puzzle

Box = tuple[int, int]

CLASSIC = shared_layout(9)
BLANKS = ".0-_*xX·?"
TRIPLES = "triples of row, column and digit are not read, as their order is not stated"
PLAIN = f"1-9{re.escape(BLANKS)}"  # for a character class: what a cell can be up to 9x9

_HEXADECIMAL = "0123456789ABCDEF"
_TWO_DIGIT_LENGTHS = {2 * size * size for size in range(10, MAX_SIZE + 1)}
_CLASSIC_DIGITS = bytes(
    int(chr(byte)) if chr(byte) in "123456789" else 0 if chr(byte) in BLANKS else 255
    for byte in range(256)
)
_ROUNDED_OFF = "0" * (81 - 15)
_IS_GIVEN = b"\0" + b"\xff" * 255
_DOTTED = str.maketrans("-_*·?", ".....")
_NOT_PLAIN = regex(f"[^{PLAIN}]")
_LETTERED = regex(f"[A-Z{PLAIN}]+|[a-z{PLAIN}]+")
_SCIENTIFIC = regex(r"[0-9](?:[.,][0-9]+)?[eE]\+?(?:[1-9][0-9]{1,2})")


class CellError(InputError):
    """A cell that cannot be read. A drawn grid can tell which line it is on."""

    def __init__(self, text: str, cell: int, size: int, symbols: Sequence[str]) -> None:
        row, column = divmod(cell, size)
        hint = " (a letter, not zero)" if text in ("O", "o") else ""
        super().__init__(
            f"row {row + 1}, column {column + 1} holds {quoted(text)}{hint}, "
            f"which is not a digit from {symbols[0]} to {symbols[-1]}"
        )
        self.row = row


def classic_givens(text: str) -> tuple[Digit, ...] | None:
    """The quick way with the usual 81 cells. None for anything else."""
    if len(text) != 81 or not text.isascii() or text.endswith(_ROUNDED_OFF):
        return None
    digits = text.encode().translate(_CLASSIC_DIGITS)
    if 255 in digits or (text[0] not in ".0" and not any(digits)):  # a rule of 81 dashes
        return None
    return tuple(digits)


def looks_like_cells(text: str) -> bool:
    """Whether a word was meant as a whole puzzle, even if it is not quite one."""
    if len(text) < MIN_SIZE**2:  # a 4x4 that lost a cell, but not a long number
        return is_scientific(text) or bool(
            re.fullmatch(r"(?=.*\..*\..*\.)(?=.*[1-4])[1-4.]{14,}", text)
        )
    if not text.strip("."):
        return len(text) > 70 or isqrt(len(text)) ** 2 == len(text)
    if len(_NOT_PLAIN.findall(text)) * 8 <= len(text):
        return re.search("[0-9]", text) is not None
    if re.search("[1-9][0-9.]{50}", text):  # cells that have run into a label
        return True
    return len(text) > 70 and bool(_LETTERED.fullmatch(text)) and len(set(text)) > 2


def is_scientific(text: str) -> bool:
    return _SCIENTIFIC.fullmatch(text) is not None


def read_run(text: str) -> Puzzle:
    """The puzzle that a word spells, of whatever size."""
    if is_scientific(text):
        raise InputError(
            f"a spreadsheet turned the puzzle into a number, {text}, and its digits are lost; "
            "format the column as text and enter it again"
        )
    # A few givens at the start of an empty grid, or one run of them, are more likely meant.
    start = text.rstrip("0")
    if (
        re.fullmatch("[1-9][0-9]{14}0{50,66}", text)
        and "0" in start
        and len(start.replace("0", "")) > 2
    ):
        raise InputError(
            "every digit after the 15th is zero; a spreadsheet probably rounded the puzzle as a "
            "number, so format the column as text and enter it again"
        )
    if len(text) in _TWO_DIGIT_LENGTHS and re.fullmatch("(?:[0-2][0-9])+", text):
        return read_numbers(re.findall("..", text))
    size = isqrt(len(text))
    if size * size != len(text) or not _suits(text, size):
        raise InputError(_wrong_length(text))
    return read_cells(text)


def _suits(text: str, size: int) -> bool:
    """False if a 9x9 puzzle that lost or gained some cells explains the text better."""
    if size < 9:
        return size >= MIN_SIZE and len(re.findall(f"[{size + 1}-9]", text)) < 2 - (size == 8)
    return size in (9, 12, 16, 25) or (size < 25 and bool(re.search("[A-Za-z]|^[.0]+$", text)))


def _wrong_length(text: str) -> str:
    if len(_NOT_PLAIN.findall(text)) * 8 > len(text):
        lengths = [81, 144, 256, 625]
    else:
        lengths = [81, 729, *(n * n for n in (4, 6) if not re.search(f"[{n + 1}-9]", text))]
    length = min(lengths, key=lambda length: abs(length - len(text)))
    if length == 729:
        return f"{len(text):,} characters instead of 729 for a candidate string"
    cause = f"{len(text):,} cells instead of {length}"
    if length - 20 < len(text) < length and re.fullmatch("[1-9][0-9]*0[0-9]*", text):
        return f"{cause}; a spreadsheet may have taken it for a number and stripped leading zeros"
    if length <= 81 and (stray := _NOT_PLAIN.search(text)):
        return f"{cause}, with {stray[0]!r} at position {stray.end()}"
    return cause


def read_cells(cells: Sequence[str], box: Box | None = None) -> Puzzle:
    """The puzzle of a square number of cells, one symbol each."""
    size = isqrt(len(cells))
    spelled = [cell.upper().translate(_DOTTED) for cell in cells]
    if size < 24:  # X is the 24th letter
        spelled = ["." if cell == "X" else cell for cell in spelled]
    symbols = _alphabet(spelled, size)
    digits = dict.fromkeys(".0", 0)
    digits.update((symbol, digit) for digit, symbol in enumerate(symbols, 1))
    for cell, symbol in enumerate(spelled):
        if symbol not in digits:
            raise CellError(cells[cell], cell, size, symbols)
    return Puzzle(layout_of(size, box, symbols), tuple(map(digits.__getitem__, spelled)))


def read_numbers(cells: Sequence[str], box: Box | None = None) -> Puzzle:
    """Like `read_cells`, but a cell may be a number such as 12 or 07."""
    size = isqrt(len(cells))
    symbols = list(cells)
    for cell, text in enumerate(cells):
        if re.fullmatch("[0-9]{2}", text):
            if int(text) > size:
                raise CellError(text, cell, size, ("1", str(size)))
            symbols[cell] = f"0{SYMBOLS}"[int(text)]
    return read_cells(symbols, box)


def _alphabet(cells: list[str], size: int) -> str:
    used = set(cells)
    letters = ascii_uppercase[:size]
    if used.isdisjoint("123456789") and not used.isdisjoint(letters):
        return letters
    if size == 16 and sorted(cells) == sorted(_HEXADECIMAL * 16):  # a finished grid
        return _HEXADECIMAL
    if size > 9 and {"0", "."} <= used:
        if size == 16 and "G" not in used:
            return _HEXADECIMAL
        raise InputError(
            f"the {size}x{size} grid uses '.', '0' and {max(used)!r} together, "
            "so '0' could be a blank or a digit"
        )
    return SYMBOLS[:size]


def layout_of(size: int, box: Box | None = None, symbols: str | None = None) -> Layout:
    if box in (None, default_box(size)) and symbols in (None, SYMBOLS[:size]):
        return shared_layout(size)
    return shared_layout(size, box or default_box(size), symbols or SYMBOLS[:size])


def extends(later: Puzzle, earlier: Puzzle) -> bool:
    """Whether one grid has all the givens of another."""
    return agrees(bytes(later.givens), bytes(earlier.givens))


def agrees(later: bytes, earlier: bytes) -> bool:
    """`extends`, for all the cells at once: a byte for each."""
    differences = int.from_bytes(later) ^ int.from_bytes(earlier)
    givens = int.from_bytes(earlier.translate(_IS_GIVEN))
    return len(later) == len(earlier) and not differences & givens


def solves(later: Puzzle, earlier: Puzzle) -> bool:
    """Whether one grid is another, filled in."""
    return 0 not in later.givens and 0 in earlier.givens and extends(later, earlier)


def located(
    puzzle: Puzzle, source: str, line: int | None, id: str | None = None, columns: Columns = ()
) -> Puzzle:
    """The puzzle with its origin. It keeps an id and columns of its own if given none."""
    return evolve(
        puzzle, source=source, line=line, id=id or puzzle.id, columns=columns or puzzle.columns
    )
