"""What lies beside a puzzle in its record, a value to a cell: a saved game, or a map of regions.

Every app has names of its own, so a layer is known by its content and by words in its name.
"""

import json
import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

from attrs import evolve

from grader.base.bits import Digit, DigitSet, bitset
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.layout import Layout
from grader.puzzle.puzzle import Puzzle
from grader.readers.text.cells import BLANKS, agrees, layout_of
from grader.readers.text.maps import Areas, areas_in, is_jigsaw, with_regions
from grader.readers.text.marks import with_entries, with_marks, with_notes, with_pencil

ENTRIES_NAMES = ("entries", "progress", "state")  # these can be nothing else
GIVENS = re.compile(
    "given|fixed|lock|read.?only|clue|initial|orig|start|pre.?(set|fill)|immut", re.I
)

_CHANGEABLE = re.compile("edit|mutable|writ[ae]|changeable|user|player", re.IGNORECASE)
_NEGATED = re.compile(r"(?:\b|is_?|_)(?:non|not(?!es)|un)", re.IGNORECASE)
_PLAYED = re.compile("current|user|player|entr|progress|state|save|work|grid|board|value", re.I)
_PENCILLED = re.compile("note|candidate|pencil|mark|possib|memo|corner|cent(er|re)", re.IGNORECASE)
_BOX = "(?:box|block|region|pattern|sub.?(?:grid|square)?)[ _-]?"
_HEIGHT = re.compile(f"{_BOX}(?:h|y|height|rows?)|(?:rows)[ _-]?per[ _-]?box", re.IGNORECASE)
_WIDTH = re.compile(f"{_BOX}(?:w|x|width|col(?:umn)?s?)|col(?:umn)?s[ _-]?per[ _-]?box", re.I)
_SHAPE = re.compile(f"{_BOX}(?:e?s|shape|size|dims?)?", re.IGNORECASE)
_DOUBLES = re.compile(r"(\w)\W{0,2}\1").findall
_FLAGS = {"true": True, "1": True, "false": False, "0": False, "none": False}


def with_layers(puzzle: Puzzle) -> tuple[Puzzle, set[str]]:
    """The puzzle with what its columns add, and the names of those. Raises InputError."""
    layout, used = puzzle.layout, set[str]()
    if layout.box[0] != layout.box[1] and not layout.regions and len(layout.origins) == 1:
        puzzle = _with_box(puzzle)
    layers = {
        name: cells
        for name, text in puzzle.columns
        if (len(text) >= len(layout.cells) or text[:1] == "{") and _is_promising(name, text)
        if (cells := layer_in(text, layout))
    }
    for read in (_regions, _givens, _entries, _pencil) if layers else ():
        for name, cells in layers.items():
            if name not in used and (changed := read(puzzle, name, cells)):
                puzzle = changed
                used.add(name)
    return puzzle, used


def _is_promising(name: str, text: str) -> bool:
    """A quick no for a solution, which most tables have: only in a map do neighbours match."""
    if name == "solution":
        return False
    return _has_telling_name(name) or text[0] in "[{" or len(_DOUBLES(text[:200])) > 3


@lru_cache(maxsize=256)
def _has_telling_name(name: str) -> bool:
    return any(words.search(name) for words in (GIVENS, _CHANGEABLE, _PLAYED, _PENCILLED))


def layer_in(text: str, layout: Layout) -> list[Any]:
    """A value for each cell, if that is what the text holds: flat, by rows, or by cells' names."""
    count, size = len(layout.cells), layout.size
    value: Any = text.replace(",", " ").replace("|", " ").replace("/", " ").split()
    if text.startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            value = json.loads(text)
    if isinstance(value, dict):
        named = {name.lower(): own for name, own in value.items()}
        is_layer = named and named.keys() <= set(layout.names)
        return [named.get(name) for name in layout.names] if is_layer else []
    if len(value) != count and all(isinstance(row, list | str) for row in value):
        value = [cell for row in value for cell in row]
    if len(value) == count * size and set(map(str, value)) <= set(f".0{layout.symbols}"):
        return ["".join(map(str, value[n : n + size])) for n in range(0, len(value), size)]
    return value if len(value) == count else []


def areas_of(cells: list[Any]) -> Areas:
    """From a map, or from each region's cells by their numbers."""
    if all(type(cell) is int for cell in cells) and len(set(cells)) == len(cells) > 0:
        size, first = round(len(cells) ** 0.5), min(cells)
        region_of = {cell - first: place // size for place, cell in enumerate(cells)}
        cells = [region_of.get(cell) for cell in range(len(cells))]
    return areas_in(cells)


def _with_box(puzzle: Puzzle) -> Puzzle:
    size, sides = puzzle.layout.size, {}
    for name, text in puzzle.columns:
        numbers = [int(number) for number in re.findall("[0-9]{1,3}", text[:20])]
        if len(numbers) == 1 and (_HEIGHT.fullmatch(name) or _WIDTH.fullmatch(name)):
            sides[bool(_WIDTH.fullmatch(name))] = numbers[0]
        elif len(numbers) == 2 and _SHAPE.fullmatch(name) and not re.search("[a-wyz]", text):
            sides = {False: numbers[0], True: numbers[1]}
    if not sides or not all(sides.values()):
        return puzzle
    box = sides.get(False) or size // sides[True], sides.get(True) or size // sides[False]
    return evolve(puzzle, layout=layout_of(size, box, puzzle.layout.symbols))


def _regions(puzzle: Puzzle, name: str, cells: list[Any]) -> Puzzle | None:
    areas = {} if _PENCILLED.search(name) else areas_of(cells)
    if areas and not is_jigsaw(areas) and not puzzle.rules:
        raise InputError(cages_cause(name))
    return with_regions(puzzle, areas) if is_jigsaw(areas) and not puzzle.layout.regions else None


def cages_cause(name: str) -> str:
    unread = "maps areas such as a Killer's cages, which are not read"
    return f"{quoted(name)} {unread}; use a YAML puzzle file"


def _givens(puzzle: Puzzle, name: str, cells: list[Any]) -> Puzzle | None:
    """The puzzle proves to be a player's grid, and this says which of its digits were given."""
    flags = [_FLAGS.get(str(cell).lower()) for cell in cells]
    is_fixed = bool(GIVENS.search(name)) != bool(_NEGATED.search(name))
    if None not in flags and (GIVENS.search(name) or _CHANGEABLE.search(name)):
        givens = tuple(d * (flag == is_fixed) for d, flag in zip(puzzle.givens, flags, strict=True))
        if is_fixed and sum(map(bool, givens)) != flags.count(True):
            raise InputError(f"{quoted(name)} marks a cell as given that has no digit")
    elif not (is_fixed and GIVENS.search(name) and (givens := _digits(cells, puzzle.layout))):
        return None
    if not any(givens) or not agrees(bytes(puzzle.givens), bytes(givens)):
        return None
    return with_entries(evolve(puzzle, givens=givens), puzzle.givens)


def _entries(puzzle: Puzzle, name: str, cells: list[Any]) -> Puzzle | None:
    is_sure = name.strip().lower() in ENTRIES_NAMES
    if puzzle.entries or not _PLAYED.search(name) or not (state := _digits(cells, puzzle.layout)):
        return None
    fits = all(
        digit in (0, given) for digit, given in zip(state, puzzle.givens, strict=True) if given
    )
    is_solution = all(state) and not re.search("current|user|player", name, re.IGNORECASE)
    return with_entries(puzzle, state) if is_sure or (fits and not is_solution) else None


def _pencil(puzzle: Puzzle, name: str, cells: list[Any]) -> Puzzle | None:
    if puzzle.marks_are_clues or not _PENCILLED.search(name):
        return None
    sets = [own for cell in cells if (own := _digit_set(cell, puzzle.layout)) is not None]
    if len(sets) < len(cells) or all(isinstance(cell, int | None) for cell in cells):
        return None  # numbers may be bit masks, in any order
    is_ours = dict(puzzle.columns)[name].startswith("{")
    has_both = sum(bool(_PENCILLED.search(own)) for own, _ in puzzle.columns) > 1
    if re.search("cent", name, re.IGNORECASE) or (name == "marks" and (is_ours or has_both)):
        return with_marks(puzzle, sets)
    if re.search("corner", name, re.IGNORECASE) or (name == "notes" and (is_ours or has_both)):
        return with_notes(puzzle, sets)
    return None if puzzle.marks else with_pencil(puzzle, sets)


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
    """From a list of digits, a word of them, or a flag for each."""
    if isinstance(cell, list) and len(cell) == layout.size and all(own in (0, 1) for own in cell):
        return bitset(digit for digit, is_set in enumerate(cell, 1) if is_set)
    own = cell if isinstance(cell, list) else re.findall(r"[^\s,]", str(cell or ""))
    digits = _digits(own, layout)
    return bitset(digits) & ~1 if len(digits) == len(own) else None
