"""ipuz files."""

from contextlib import suppress
from typing import Any

from attrs import evolve

from grader.base.bits import Digit
from grader.base.errors import InputError
from grader.base.words import listed, quoted
from grader.puzzle.layout import MAX_SIZE, MIN_SIZE, SYMBOLS
from grader.puzzle.puzzle import Puzzle, warned
from grader.readers.text.cells import CellError, layout_of
from grader.readers.text.marks import with_entries

_WORDS = ("title", "author", "date", "difficulty", "intro", "explanation", "notes")
_SIGNS = ("greaterthan", "lessthan", "equal")


def read_ipuz(data: dict[str, Any]) -> Puzzle:
    _check_classic(data)
    rows = data.get("puzzle")
    if not isinstance(rows, list) or not MIN_SIZE <= len(rows) <= MAX_SIZE:
        raise InputError(f"ipuz 'puzzle' must be a list of {MIN_SIZE} to {MAX_SIZE} rows")
    size = len(rows)
    charset = data.get("charset", SYMBOLS[:size])
    if not isinstance(charset, str) or len(set(charset[:size])) != size:
        raise InputError(f"ipuz 'charset' must list {size} different symbols")
    symbols = charset[:size]
    digits = {} if "charset" in data else {str(digit): digit for digit in range(1, size + 1)}
    digits |= {symbol: digit for digit, symbol in enumerate(symbols, 1)}
    digits |= {str(data.get("empty", "0")): 0, "": 0}
    writable = symbols.isascii() and symbols.isalnum()
    layout = layout_of(size, symbols=symbols if writable else None)
    puzzle = Puzzle(layout, _grid(rows, "given", digits, symbols))
    styles = _styles(rows, data.get("styles"))
    if signs := [style for style in styles if style in _SIGNS]:
        raise InputError(f"the ipuz file has {signs[0]} signs, which are not read")
    if styles:
        drawn = listed(map(quoted, styles[:5]))
        puzzle = warned(puzzle, f"Its cells' styles ({drawn}) were taken for ornament, not rules.")
    if isinstance(saved := data.get("saved"), list) and saved:
        puzzle = with_entries(puzzle, _grid(saved, "value", digits, symbols))
    if isinstance(solution := data.get("solution"), list):
        with suppress(InputError):  # a damaged solution costs nothing
            stated = _grid(solution, "value", digits, symbols)
            puzzle = evolve(puzzle, stated_solution=layout.written(stated) if all(stated) else None)
    words = {key: data[key] for key in _WORDS if isinstance(data.get(key), str) and data[key]}
    return evolve(puzzle, id=words.pop("title", None), columns=tuple(words.items()))


def _check_classic(data: dict[str, Any]) -> None:
    kinds = data.get("kind")
    if not isinstance(kinds, list) or not kinds:
        raise InputError("the ipuz file has no list 'kind'")
    for kind in kinds:
        name = str(kind).partition("ipuz.org/")[2].partition("#")[0] or str(kind)
        if name.startswith("sudoku/"):
            raise InputError(f"the ipuz variant {quoted(name[7:])} is not read")
        if name != "sudoku":
            raise InputError(f"the ipuz file is a {quoted(name)}, not a sudoku")
    for key in ("zones", "cages"):
        if data.get(key):
            raise InputError(f"the ipuz file has {key}, which are not read")
    if data.get("boxes") is False:
        raise InputError("the ipuz file has no boxes, so it is not a classic sudoku")


def _styles(rows: list[Any], named: Any) -> list[str]:
    """What is drawn on the cells, each a style's key or the name of a style."""
    styles = (cell.get("style") for row in rows for cell in row if isinstance(cell, dict))
    named = named if isinstance(named, dict) else {}
    styles = (named.get(own, own) if isinstance(own, str) else own for own in styles)
    keys = (own if isinstance(own, dict) else {str(own): own} for own in styles)
    return sorted({key for own in keys for key, value in own.items() if value})


def _grid(rows: list[Any], key: str, digits: dict[str, Digit], symbols: str) -> tuple[Digit, ...]:
    size = len(symbols)
    grid: list[Digit] = []
    for number, row in enumerate(rows, 1):
        if not isinstance(row, list) or len(row) != size:
            raise InputError(f"row {number} is not a list of {size} cells")
        for cell in row:
            value = cell.get(key, "") if isinstance(cell, dict) else cell
            if key == "value" and not isinstance(value, str | int):
                value = ""  # a player's notes
            if value in (None, "#"):
                raise InputError(f"row {number} has a missing or blocked cell, which is not read")
            if str(value) not in digits:
                raise CellError(str(value), len(grid), size, symbols)
            grid.append(digits[str(value)])
    return tuple(grid)
