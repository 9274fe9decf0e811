"""An entry's id and columns are carried through, but may hide a solution, a rule or a puzzle."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from attrs import evolve

from grader.base.errors import GraderError, InputError
from grader.base.words import quoted
from grader.puzzle.layout import shared_layout
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable, refused, warned
from grader.readers.layers import (
    areas_of,
    cages_cause,
    has_telling_name,
    layer_in,
    unnested,
    with_layers,
)
from grader.readers.tables.records import is_our_record, is_switched_off
from grader.readers.text.fields import LINK, read_field
from grader.readers.text.maps import is_jigsaw
from grader.rules.spellings import mentioned_variant

_MOST_GRIDS = 10  # looked at in one label
_MOST_NODES = 2_000  # of the search that asks whether a puzzle needs an unread list
_OF_CELLS = re.compile(
    r'\[\[[0-9]|"r[0-9]+c[0-9]|"(?:cells?|row|col)":|\[\{(?:[^{}]{0,40}?: "?[0-9]{1,2}\b"?[,}]){2}',
    re.IGNORECASE,
).search
_OF_CLUES = re.compile("cell|sum|dot|even(?!t)|odd|line|pair|row|col(?!o)|sign|shad", re.I).search
_OF_THE_APP = re.compile("' (?:id|index|key|(?:is_?)?valid)$|selected|cursor", re.I).search
_OF_NUMBERS = re.compile(r'^\[.{0,80}[0-9]|^\{"\w?[0-9]').search
_LIST = re.compile(
    r' *\[(?=.*[0-9])(?:\s*+(?:null|"?-?[0-9]{0,3}+(?:\.0)?"?)\s*+[,\]]){1,100}+ *'
    r"| *\(?(?:[0-9]{1,2}(?:[,;|] ?| )){2,80}[0-9]{1,2}\)? *"
).fullmatch
_OF_RECORDS = re.compile(
    "time|second|minute|durat|date|day|year|creat|updat|rat(?:ing|e)|score|vote|stars|rank|level"
    "|diffic|effort|stat[si]|count|step|hint|mistake|error|attempt|tag|categor|version|page|issue"
    "|publish|seed|size|shape|dim|box|block|range|digits|symbols|colou?r|rgb|margin|tech|strateg"
    "|(?:\\b|_)ids?$|(?-i:Ids?$)|related|chapter|volume|phone",
    re.IGNORECASE,
).search
_FIGURES = re.compile(r"(?:[0-9.]\W{0,4}){14}").search


def with_labels_checked(entry: Entry) -> Entry:
    if not isinstance(entry, Puzzle):
        return _with_maps_named(entry)
    try:
        entry, used = with_layers(entry)
    except InputError as error:
        return refused(entry, error.cause)
    if (lists := [*_unknown_lists(entry, used)]) and _needs_more(entry):
        return refused(entry, _list_cause(lists[0]))
    solution, warnings = entry.stated_solution, [*map(_unread, lists)]
    columns = entry.columns
    if used and not used <= dict(columns).keys():  # some of an object's keys were read
        columns = tuple(unnested(columns))
    for name, text in (*columns, ("id", entry.id or "")):
        if text is solution or name in used or name in lists:
            continue
        if len(text) == len(entry.givens) and not text.strip(entry.layout.symbols):
            solution = solution or text
            continue
        if (
            len(text) < 16
            and text.isascii()
            and not text.startswith(("[", "{"))
            and not _mention(name, text)
        ):
            continue
        grids = list(_grids_in(text, len(entry.givens))) if len(text) >= 16 else []
        full = [own for own in grids if len(own.givens) == len(entry.givens) and all(own.givens)]
        solution = solution or next((entry.layout.written(own.givens) for own in full), None)
        warnings += _doubts(name, text, [own for own in grids if own not in full], entry)
        if not grids and _may_matter(name, text, entry) and not _mention(name, text[:1000]):
            warnings.append(_unread(name))
    if solution != entry.stated_solution:
        entry = evolve(entry, stated_solution=solution)
    if not warnings or is_our_record(name for name, _ in entry.columns):
        return entry
    return warned(entry, *_without_the_ids(warnings, entry))


def _doubts(name: str, text: str, grids: list[Puzzle], puzzle: Puzzle) -> Iterator[str]:
    if "\ufffd" in text or "\ufffd" in name:
        yield f"{_label(name)} had bytes that are not text; save the file as UTF-8."
    if words := _mention(name, text[:1000]):
        yield from graded_as_classic(puzzle, _label(name), words)
    if any(own.givens != puzzle.givens or own.rules not in ((), puzzle.rules) for own in grids):
        yield f"{_label(name)} holds another puzzle, which was not read."


def _may_matter(name: str, text: str, puzzle: Puzzle) -> bool:
    """Whether it lists cells or clues, or has a short value for each cell."""
    if not text.startswith(("[", "{")):
        return len(text) == len(puzzle.givens) > 16 and " " not in text and len(set(text)) < 10
    if _OF_THE_APP(name) or (_is_metadata(name) and _LIST(text) and not has_telling_name(name)):
        return False
    if layer := layer_in(text, puzzle.layout):
        return any(layer)
    is_named = has_telling_name(name) or _OF_CLUES(name)
    return bool(_OF_CELLS(text) or (is_named and _OF_NUMBERS(text)))


def _unknown_lists(puzzle: Puzzle, used: set[str]) -> Iterator[str]:
    """The names of its short lists of numbers, but for those that say nothing of the grid."""
    columns = [own for own in puzzle.columns if own[1][:1] == "{" or _LIST(own[1])]
    if not columns or is_our_record(dict(puzzle.columns)):
        return
    for outer, whole in columns:
        for name, text in unnested([(outer, whole)]):
            is_plain = _OF_THE_APP(name) or _is_metadata(name.removeprefix(f"{outer} "))
            is_short = _LIST(text) and len(re.findall("[0-9.]+|null", text)) < len(puzzle.givens)
            if is_short and not (is_plain or name in used or name.startswith("field_")):
                yield name


def _is_metadata(name: str) -> bool:
    return bool(_OF_RECORDS(name)) and not _OF_CLUES(name)


def _needs_more(puzzle: Puzzle) -> bool:
    """Whether it has several solutions as it stands."""
    from grader.board.position import ContradictionError, Position
    from grader.search.solutions import OverBudgetError, first_two

    with suppress(ContradictionError, OverBudgetError):
        return len(first_two(Position.start(puzzle), _MOST_NODES)) > 1
    return False


def _list_cause(name: str) -> str:
    return (
        f"{quoted(name)} lists numbers that are not read, and without them the puzzle has several "
        "solutions; state its rule in a YAML puzzle file, or take the list out"
    )


def _unread(name: str) -> str:
    return f"{_label(name)} was not read, and may hold a rule or a saved game."


def _with_maps_named(entry: Unreadable) -> Unreadable:
    """A Killer's sums are no puzzle, but the map beside them says what they are."""
    for name, text in entry.columns:
        maps = (areas_of(layer_in(text, own), own) for own in map(shared_layout, (4, 6, 9)))
        if 15 < len(text) < 2_000 and any(areas and not is_jigsaw(areas) for areas in maps):
            return evolve(entry, cause=cages_cause(name))
    return entry


def graded_as_classic(entry: Entry, where: str, words: str) -> list[str]:
    """A warning that some words name a variant, unless the entry is one."""
    if not isinstance(entry, Puzzle) or entry.rules or entry.layout.regions:
        return []
    if len(entry.layout.origins) > 1 and words.lower().startswith("samurai"):
        return []
    return [
        f"{where} says {quoted(words)}, but no such rule was applied; state a variant with "
        "--rules, a rules column or a puzzle file."
    ]


@lru_cache(maxsize=256)
def _mention(name: str, text: str) -> str | None:
    if is_switched_off(text) or "symmetr" in name.lower():
        return None
    return _name_mention(name) or (None if text.isdigit() else mentioned_variant(text))


_name_mention = lru_cache(maxsize=256)(mentioned_variant)


def _grids_in(text: str, cells: int) -> Iterator[Puzzle]:
    """The puzzles in its links, and those of this many cells."""
    links = LINK.findall(text)
    runs = [run for run in re.findall("[0-9.]{16,}", text) if len(run) == cells]
    whole = [text] if not (links or runs) and len(text) >= cells and _FIGURES(text) else []
    for field in [*links, *runs, *whole][:_MOST_GRIDS]:
        with suppress(GraderError):
            grid = read_field(field)
            if field in links or len(grid.givens) == cells:
                yield grid


def _without_the_ids(warnings: list[str], entry: Entry) -> list[str]:
    """An id that is also a column is spoken of once."""
    if any(text.strip() == entry.id for _, text in entry.columns):
        return [warning for warning in warnings if not warning.startswith(_label("id"))]
    return warnings


def _label(name: str) -> str:
    return "Its id" if name == "id" else f"Its column {quoted(name)}"
