"""An entry's id and columns are carried through, but may hide a solution, a rule or a puzzle."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from attrs import evolve

from grader.base.errors import GraderError
from grader.base.words import quoted
from grader.puzzle.puzzle import Entry, Puzzle, warned
from grader.readers.tables.records import ENTRIES_NAMES, is_our_record, is_switched_off, plain_name
from grader.readers.text.cells import extends
from grader.readers.text.fields import LINK, read_field
from grader.rules.spellings import mentioned_variant

_MOST_GRIDS = 10  # looked at in one label
_FIGURES = re.compile(r"(?:[0-9.]\W{0,4}){14}").search


def with_labels_checked(entry: Entry) -> Entry:
    if not isinstance(entry, Puzzle):
        return entry
    cells, symbols = len(entry.givens), entry.layout.symbols
    solution, warnings = entry.stated_solution, []
    for name, text in (*entry.columns, ("id", entry.id or "")):
        if len(text) == cells and not text.strip(symbols):
            solution = solution or text
            continue
        if "\ufffd" in text or "\ufffd" in name:
            warnings.append(f"{_label(name)} had bytes that are not text; save the file as UTF-8.")
        if words := _mention(name, text[:1000]):
            warnings += graded_as_classic(entry, _label(name), words)
        for other in (
            _grids_in(text, cells) if len(text) >= 16 and not _is_played(name, entry) else ()
        ):
            if 0 not in other.givens and len(other.givens) == cells:
                solution = solution or entry.layout.written(other.givens)
            elif not extends(other, entry) or other.rules not in ((), entry.rules):
                warnings.append(f"{_label(name)} holds another puzzle, which was not read.")
    if solution:
        entry = evolve(entry, stated_solution=solution)
    if not warnings or is_our_record(name for name, _ in entry.columns):
        return entry
    return warned(entry, *_without_the_ids(warnings, entry))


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


def _is_played(name: str, puzzle: Puzzle) -> bool:
    return puzzle.entries is not None and plain_name(name) in ENTRIES_NAMES


def _without_the_ids(warnings: list[str], entry: Entry) -> list[str]:
    """An id that is also a column is spoken of once."""
    if any(text.strip() == entry.id for _, text in entry.columns):
        return [warning for warning in warnings if not warning.startswith(_label("id"))]
    return warnings


def _label(name: str) -> str:
    return "Its id" if name == "id" else f"Its column {quoted(name)}"
