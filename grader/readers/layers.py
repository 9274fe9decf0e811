"""What lies beside a puzzle in its record, a value to a cell: a saved game, or a map of regions.

Every app has names of its own, so a layer is known by its content and by words in its name.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from attrs import evolve

from grader.base.bits import Cell, Digit, DigitSet, bitset
from grader.base.caches import regex
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import Layout
from grader.puzzle.puzzle import Columns, Puzzle
from grader.readers.text.cells import BLANKS, layout_of
from grader.readers.text.maps import Areas, areas_in, is_jigsaw, with_regions
from grader.readers.text.marks import allowed, with_entries, with_marks, with_notes, with_pencil

ENTRIES_NAMES = ("entries", "progress", "state")  # these can be nothing else
GIVENS = regex(
    "given|fixed|(?<![bc])lock|read.?only|clue|initial|orig|start|pre.?(set|fill)|immut|disabled"
    "|visible|reveal|shown|template|^base",
    re.IGNORECASE,
)
PLACE_KEYS = [("row", "col"), ("row", "column"), ("r", "c"), ("y", "x")]
PLACE_KEYS += [(row.title(), column.title()) for row, column in PLACE_KEYS]

_CHANGEABLE = regex("edit|mutable|writ[ae]|change|modif|user|player|hidden|mask", re.I)
_COVERED = regex("visible|reveal|shown|hidden|mask", re.IGNORECASE)  # over a solution
_NEGATED = regex(r"(?:\b|is_?|_)(?:non|not(?!es)|un)", re.IGNORECASE)
_PLAYED = regex(
    "current|user|player|entr|progress|state|save|work|grid|board|value|move|guess|input|answer|attempt",
    re.I,
)
_PENCILLED = regex("note|candidate|pencil|mark|possib|memo|corner|cent(er|re)", re.IGNORECASE)
_STRUCK = regex("remov|elim|exclu|cross|str[iu]c?k|delet|imposs", re.IGNORECASE)
_BOX = "(?:.* )?(?:box|block|region|pattern|sub.?(?:grid|square)?)[ _-]?(?:size |shape )?"
_HEIGHT = regex(f"{_BOX}(?:h|y|height|rows?)|(?:rows)[ _-]?per[ _-]?box", re.IGNORECASE)
_WIDTH = regex(f"{_BOX}(?:w|x|width|col(?:umn)?s?)|col(?:umn)?s[ _-]?per[ _-]?box", re.I)
_SHAPE = regex(f"{_BOX}(?:e?s|shape|size|dims?)?", re.IGNORECASE)
_WORD = re.compile("[A-Za-z_ -]+").fullmatch
_PLACE = re.compile(r"\W{0,2}(?:[Rr]?[0-9]{1,2}(?:\W{1,4}|[_Cc]))?[0-9]{1,3}\W{0,2}").fullmatch
_DOUBLES = re.compile(r"(\w)\W{0,2}\1").findall
_FLAGS = dict.fromkeys(("true", "1", "t", "y", "yes", "x"), True)
_FLAGS |= dict.fromkeys(("false", "0", "f", "n", "no", "none", "", ".", "-"), False)


def with_layers(puzzle: Puzzle) -> tuple[Puzzle, set[str]]:
    """The puzzle with what its columns add, and the names of those. Raises InputError."""
    puzzle = with_box(puzzle, puzzle.columns)
    layout, used = puzzle.layout, set[str]()
    columns = [own for own in puzzle.columns if len(own[1]) > 15 or own[1][:1] in ("{", "[")]
    if all(text is puzzle.stated_solution for _, text in columns):  # as in most tables
        return puzzle, used
    layers = {
        name: cells
        for name, text in unnested(columns)
        if (len(text) >= len(puzzle.givens) or text[:1] in ("{", "[")) and _is_promising(name, text)
        if (cells := layer_in(text, layout))
    }
    for read in _regions, _givens, _entries, _pencil:
        for name, cells in layers.items():
            if name not in used and (changed := read(puzzle, name, cells)):
                puzzle = changed
                used.add(name)
    return puzzle, used


def unnested(columns: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
    """The columns, but for an object such as `config`, each of its keys: `config boxWidth`."""
    for name, text in columns:
        value = _parsed(text) if text[:1] == "{" else None
        if isinstance(value, dict) and value and all(map(_WORD, value)):
            for key, own in value.items():
                yield f"{name} {key}", own if isinstance(own, str) else json.dumps(own)
        else:
            yield name, text


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _is_promising(name: str, text: str) -> bool:
    """A quick no for a solution, which most tables have: only in a map do neighbours match."""
    if name == "solution":
        return False
    return has_telling_name(name) or text[0] in "[{" or len(_DOUBLES(text[:200])) > 3


@lru_cache(maxsize=256)
def has_telling_name(name: str) -> bool:
    return any(words.search(name) for words in (GIVENS, _CHANGEABLE, _PLAYED, _PENCILLED))


def layer_in(text: str, layout: Layout) -> list[Any]:
    """A value for each cell, if that is what the text holds: flat, by rows, or by their places."""
    count, size = len(layout.cells), layout.size
    value: Any = text.startswith(("[", "{")) and _parsed(text)
    if not value and len(value := re.split("[,;|]", text)) != count:
        value = re.findall(r"[^\s,|/]+", text)
    if isinstance(value, dict):
        return _spread([*value.items()], layout)
    flat = value
    if len(value) != count and all(isinstance(row, list | str) for row in value):
        flat = [cell for row in value for cell in row]
    if len(flat) == count * size and set(map(str, flat)) <= set(f".0{layout.symbols}"):
        return ["".join(map(str, flat[n : n + size])) for n in range(0, len(flat), size)]
    if len(flat) == count:
        return list(flat)
    is_set = text[:1] == "[" and (text[1:2] == "{" or len(set(map(str, value))) == len(value))
    return _spread([*map(_place_and_value, value)], layout) if is_set else []


def _place_and_value(item: Any) -> tuple[Any, Any]:
    """An item of a list of cells, which may say more: `{"row": 0, "col": 2, "value": 4}`."""
    for keys in PLACE_KEYS if isinstance(item, dict) else ():
        if item.keys() >= set(keys) and len(item) < 4:
            others = [own for key, own in item.items() if key not in keys]
            return [item[key] for key in keys], [*others, True][0]
    return item, True


def _spread(placed: list[tuple[Any, Any]], layout: Layout) -> list[Any]:
    at = dict(zip(_cells_at([p for p, _ in placed], layout), (v for _, v in placed), strict=False))
    return [at.get(cell) for cell in layout.cells] if at else []


def _cells_at(places: list[Any], layout: Layout) -> list[Cell]:
    """By name, number, or row and column, if it is plain whether they count from 0 or from 1."""
    texts, size = [str(place).lower() for place in places], layout.size
    if set(texts) <= set(layout.names):
        return [*map(layout.names.index, texts)]
    if not all(map(_PLACE, texts)) or layout.origins[1:]:
        return []
    spots = [[*map(int, re.findall("[0-9]+", text))] for text in texts]
    numbers = {number for spot in spots for number in spot}
    span = size if len(spots[0]) == 2 else size * size
    firsts = [first for first in (0, 1) if first <= min(numbers) and max(numbers) < span + first]
    if len(firsts) != 1 or len(set(map(len, spots))) != 1:
        return []
    return [sum((n - firsts[0]) * size**k for k, n in enumerate(spot[::-1])) for spot in spots]


def areas_of(cells: list[Any], layout: Layout) -> Areas:
    """From a map, or from a list of each region's cells."""
    if cells and len(set(map(str, cells))) == len(cells):
        region_of = {cell: n // layout.size for n, cell in enumerate(_cells_at(cells, layout))}
        cells = [region_of.get(cell) for cell in layout.cells]
    return areas_in(cells)


def with_box(puzzle: Puzzle, columns: Columns) -> Puzzle:
    """The puzzle with its boxes the way up that these state. Raises InputError."""
    layout, size, sides = puzzle.layout, puzzle.layout.size, {}
    if layout.box[0] == layout.box[1] or layout.regions or layout.origins[1:]:
        return puzzle
    for name, text in unnested(columns):
        numbers = [int(number) for number in re.findall("[0-9]{1,3}", text[:20])]
        if len(numbers) == 1 and (_HEIGHT.fullmatch(name) or _WIDTH.fullmatch(name)):
            sides[bool(_WIDTH.fullmatch(name))] = numbers[0]
        elif len(numbers) == 2 and _SHAPE.fullmatch(name) and not re.search("[a-wyz]", text):
            sides = {False: numbers[0], True: numbers[1]}
    bare = [dict(columns).get(name, "") for name in ("height", "width")]  # or the grid's
    if all(re.fullmatch("[2-9]", own) for own in bare) and int(bare[0]) * int(bare[1]) == size:
        sides = sides or {False: int(bare[0]), True: int(bare[1])}
    if not sides or not all(sides.values()):
        return puzzle
    box = sides.get(False) or size // sides[True], sides.get(True) or size // sides[False]
    return evolve(puzzle, layout=layout_of(size, box, puzzle.layout.symbols))


def _regions(puzzle: Puzzle, name: str, cells: list[Any]) -> Puzzle | None:
    areas = {} if _PENCILLED.search(name) else areas_of(cells, puzzle.layout)
    if areas and not is_jigsaw(areas) and not puzzle.rules:
        raise InputError(cages_cause(name))
    return with_regions(puzzle, areas) if is_jigsaw(areas) and not puzzle.layout.regions else None


def cages_cause(name: str) -> str:
    unread = "maps areas such as a Killer's cages, which are not read"
    return f"{quoted(name)} {unread}; use a YAML puzzle file"


def _givens(puzzle: Puzzle, name: str, cells: list[Any]) -> Puzzle | None:
    """The puzzle proves to be a player's grid, and this says which of its digits were given."""
    grid, flags = puzzle.givens, [_FLAGS.get(str(cell).lower()) for cell in cells]
    is_fixed, is_named = _means_given(name), GIVENS.search(name) or _CHANGEABLE.search(name)
    kinds = {cell for cell in cells if isinstance(cell, str)}
    if len(kinds) < 8 and any(map(GIVENS.search, kinds)):
        flags, is_fixed = [_means_given(str(cell)) for cell in cells], True  # each cell's kind
    elif not is_named:
        return None
    elif name.lower().endswith("mask") and not GIVENS.search(name):  # of the givens, or the rest
        marked = {flag for digit, flag in zip(grid, flags, strict=True) if not digit}
        if len(marked) != 1 or len(set(flags)) != 2:
            return None
        is_fixed = marked == {False}
    if None not in flags:
        givens = tuple(d * (flag == is_fixed) for d, flag in zip(grid, flags, strict=True))
        if is_fixed and flags.count(True) < puzzle.layout.size - 1:  # too few to be a puzzle
            return None
        if is_fixed and sum(map(bool, givens)) != flags.count(True) and not _COVERED.search(name):
            raise InputError(f"{quoted(name)} marks a cell as given that has no digit")
    elif not (is_fixed and (givens := _digits(cells, puzzle.layout))):
        return None
    if not any(givens) or not _fits(grid, givens) or (all(givens) and not all(grid)):
        return None
    if all(grid) and _COVERED.search(name):
        return evolve(puzzle, givens=givens, stated_solution=puzzle.layout.written(grid))
    return with_entries(evolve(puzzle, givens=givens), grid)


def _means_given(name: str) -> bool:
    return bool(GIVENS.search(name)) != bool(_NEGATED.search(name))


def _fits(state: Sequence[Digit], givens: Sequence[Digit]) -> bool:
    return all(digit in (0, given) for digit, given in zip(state, givens, strict=True) if given)


def _entries(puzzle: Puzzle, name: str, cells: list[Any]) -> Puzzle | None:
    is_sure = name.strip().lower() in ENTRIES_NAMES
    # Digits that fill the grid may prove to be its solution.
    is_played = puzzle.entries and not all(map(max, puzzle.givens, puzzle.entries))
    if is_played or not _PLAYED.search(name) or not (state := _digits(cells, puzzle.layout)):
        return None
    fits = _fits(state, puzzle.givens)
    is_solution = all(state) and not re.match("(?!.*sol[uv]).*(?:current|user|player)", name, re.I)
    return with_entries(puzzle, state) if is_sure or (fits and not is_solution) else None


def _pencil(puzzle: Puzzle, name: str, cells: list[Any]) -> Puzzle | None:
    if puzzle.marks_are_clues or not _PENCILLED.search(name) or _STRUCK.search(name):
        return None
    sets = [own for cell in cells if (own := _digit_set(cell, puzzle.layout)) is not None]
    if len(sets) < len(cells) and not (sets := _numbered_sets(cells, puzzle)):
        return None
    is_ours = dict(puzzle.columns).get(name, "").lower().startswith('{"r')
    has_both = sum(bool(_PENCILLED.search(own)) for own, _ in puzzle.columns) > 1
    if re.search("cent", name, re.IGNORECASE) or (name == "marks" and (is_ours or has_both)):
        return with_marks(puzzle, sets)
    if re.search("corner", name, re.IGNORECASE) or (name == "notes" and (is_ours or has_both)):
        return with_notes(puzzle, sets)
    return None if puzzle.marks else with_pencil(puzzle, sets)


def _numbered_sets(cells: list[Any], puzzle: Puzzle) -> list[DigitSet]:
    """A number may spell its digits, or have bit 0 or bit 1 for a 1. The givens must tell which."""
    if not all(re.fullmatch("[0-9]{1,9}", str(cell or 0)) for cell in cells):
        return []
    free = allowed(puzzle.layout, puzzle.givens)
    masks = [0 if given else int(own or 0) for own, given in zip(cells, puzzle.givens, strict=True)]
    readings = {tuple(mask << shift for mask in masks) for shift in (0, 1)}
    readings.add(tuple(bitset(map(int, str(mask or ""))) for mask in masks))
    fitting = [r for r in readings if not any(a & ~b for a, b in zip(r, free, strict=True))]
    return list(fitting[0]) if len(fitting) == 1 else []


def _digit(cell: Any, layout: Layout) -> Digit | None:
    text = str("" if cell is None else cell).upper().removesuffix(".0")
    if len(text) == 1 and text in layout.symbols:
        return layout.symbols.index(text) + 1
    if text in ("", "-1", *BLANKS):
        return 0
    return int(text) if re.fullmatch("[0-9]{1,2}", text) and int(text) <= layout.size else None


def _digits(cells: list[Any], layout: Layout) -> tuple[Digit, ...]:
    digits = tuple(digit for cell in cells if (digit := _digit(cell, layout)) is not None)
    return digits if len(digits) == len(cells) else ()


def _digit_set(cell: Any, layout: Layout) -> DigitSet | None:
    """From a list of digits, a word of them, or a flag for each. A number may be a bit mask."""
    if isinstance(cell, dict):
        cell = [digit for digit, is_set in cell.items() if _FLAGS.get(str(is_set).lower())]
    if isinstance(cell, list) and len(cell) == layout.size:
        flags = [_FLAGS.get(str(own).lower()) for own in cell]
        cell = cell if None in flags else [n for n, is_set in enumerate(flags, 1) if is_set]
    own = cell if isinstance(cell, list) else re.findall(r"[^\s,]", str(cell or ""))
    digits = _digits(own, layout)
    is_word = isinstance(cell, str) and 1 < len(own) < layout.size
    if (cell and isinstance(cell, int)) or (is_word and len(set(digits) - {0}) < len(own)):
        return None
    return bitset(digits) & ~1 if len(digits) == len(own) else None
