"""OpenSudoku's XML."""

import re
from collections.abc import Iterator
from html import unescape

from grader.base.bits import DigitSet, bitset
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.puzzle import Puzzle, Unreadable
from grader.readers.parts import Aside, Part
from grader.readers.tables.documents import xml_data
from grader.readers.text.cells import CLASSIC, located, read_run
from grader.readers.text.marks import with_entries, with_pencil
from grader.readers.text.stream import Text

_SAVED = re.compile(r"version: *(\S+)\s(.*)", re.DOTALL)
_CELL = re.compile(r"([0-9])\|((?:[1-9],)+|-|[0-9]{1,3})\|\|?([01])\|")
_PIECE = re.compile(r"<!--.*?(?:-->|\Z)|<(/?[\w?!]+)([^<>]*+)>|([^<]+)", re.DOTALL)
_LABEL = re.compile(r"""\b(data|name)\s*=\s*(?:"([^"]*)"|'([^']*)')""")


def read(text: Text) -> Iterator[Part]:
    """Tag by tag, so that each game knows its line and survives a fault after it."""
    whole, line = text.whole(), 1
    for piece in _PIECE.finditer(whole):
        labels = {key: unescape(one or other) for key, one, other in _LABEL.findall(piece[2] or "")}
        if piece[1] != "game":
            yield Aside(piece[3] or labels.get("data") or labels.get("name", ""), line)
        else:
            try:
                yield located(_game(labels.get("data", "")), text.source, line)
            except InputError as error:
                yield Unreadable(error.cause, text.source, line)
        line += piece[0].count("\n")
    xml_data(f"<pasted>{whole}</pasted>" if whole.lstrip().startswith("<game") else whole)


def _game(data: str) -> Puzzle:
    saved = _SAVED.fullmatch(data.strip())
    if not saved:
        return read_run(data.strip())
    version = saved[1]
    if version not in ("1", "2", "3"):
        raise InputError(f"version {quoted(version)} of OpenSudoku's game data is not read")
    cells = _CELL.findall(saved[2])
    if len(cells) != 81 or _CELL.sub("", saved[2]).strip():
        raise InputError("the game's data is not 81 groups of value|note|editable|")
    puzzle = Puzzle(CLASSIC, tuple(0 if int(edit) else int(value) for value, _, edit in cells))
    puzzle = with_entries(puzzle, [int(value) for value, _, _ in cells])
    return with_pencil(puzzle, [_note(note, version) for _, note, _ in cells])


def _note(note: str, version: str) -> DigitSet:
    if version == "1" or not note.isdigit():
        return bitset(map(int, re.findall("[1-9]", note)))
    if int(note) > 0b111111111:
        raise InputError(f"the note {note} has candidates above 9")
    return int(note) << 1
