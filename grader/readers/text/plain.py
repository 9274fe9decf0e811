"""Plain text: puzzles on one line and drawn grids, among titles, comments and prose."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from grader.base.errors import InputError
from grader.base.words import counted
from grader.puzzle.layout import MIN_SIZE
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable
from grader.readers.limits import LINE_TOO_LONG
from grader.readers.parts import PAUSE, Aside, Part, Remark
from grader.readers.text.blocks import Blocks
from grader.readers.text.cells import CLASSIC, classic_givens
from grader.readers.text.lines import read_line, read_usual_line
from grader.readers.text.progress import Drawn, Move, Piece, Sign, assemble
from grader.readers.text.rows import Row, is_rule, read_row
from grader.readers.text.stream import OVERLONG, Text, tidy

_TAG = re.compile(r"\[/?code\]|</?(?:pre|code)>|^```\w*|^(?:> )+", re.IGNORECASE)
_SECTION = re.compile(r"\[([A-Za-z ]+)\]")
_MOVE = re.compile(r"I[0-9]{3}|E[0-9]{5}")
_TITLE = re.compile(r"\w(?:[^:?!]{0,38}[^.:?!])?:?")
_NUMBER = re.compile(r"[1-9][0-9]{0,7}")
# What follows these, read as plain text, would lose its rules.
_OTHER_FORMAT = re.compile(
    r'^(?:format|rules):|"(?:rules|yaml|fpuzzles)" *:|^"?puzzle"?[,;\t](?:.*[,;\t])?"?rules\b'
)
_HASH_ID = re.compile(r"#[A-Za-z]{0,4}-?[0-9]{1,8}[.)]?[\s,;:|]")  # as in "#12 CELLS"
_FLAGGED_ROW = re.compile(r"#[1-9]+(?:[ |]+[*#@A-Z]?[1-9-]+){8}[ |]*")  # pencil marks, no comment


def read(text: Text) -> Iterator[Part]:
    return assemble(_Scanner(text).pieces())


class _Scanner:
    """Says what each line is."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self._source = text.source
        self._blocks = Blocks(text.source)
        self._sectioned = False  # a SadMan file, whose other sections hold no puzzle
        self._skipping = False
        self._numbered = _opens_with_number(text.head)

    def pieces(self) -> Iterator[Piece]:
        source, blocks = self._source, self._blocks
        waiting = False  # whether some rows or a title have yet to become an entry
        for number, line in enumerate(self._text.lines(), 1):
            if givens := classic_givens(line.strip()):
                entry: Entry | None = Puzzle(CLASSIC, givens, (), None, None, False, source, number)
            elif line is OVERLONG:
                entry = Unreadable(LINE_TOO_LONG, source, number)
            else:
                entry = read_usual_line(line.strip(), source, number)
            if entry is None or self._skipping:
                yield from self._scan(tidy(line).strip(), number)
                waiting = True
                if self._text.is_paused():
                    yield from _drawn(blocks.whole_grids())
                    yield PAUSE
                continue
            if waiting:
                yield from _drawn(blocks.end())
                blocks.title, waiting = None, False
            yield entry
        yield from _drawn(blocks.end())

    def _scan(self, text: str, number: int) -> Iterator[Piece]:
        blocks = self._blocks
        if "[" in text or "<" in text or text.startswith(("`", ">")):
            text = _TAG.sub("", text).strip()
        if section := _SECTION.fullmatch(text):
            yield from _drawn(blocks.end())
            yield self._enter(section[1].lower())
            if self._skipping:
                yield Remark(f"The section {text} on line {number} was not read.")
            elif section[1].lower() != "state":
                yield Aside(text, number)
        elif not text or self._skipping:
            yield from _drawn(blocks.gap())
        elif _is_comment(text):
            yield from _drawn(blocks.gap())
            yield Aside(text, number)
        elif is_rule(text):
            yield from _drawn(blocks.add(Row([], number, text)))
        elif not (self._numbered and _NUMBER.fullmatch(text)) and (row := read_row(text, number)):
            yield from _drawn(blocks.add(row))
        else:
            yield from _drawn(blocks.end())
            yield self._other(text, number)

    def _enter(self, section: str) -> Sign:
        self._sectioned |= section == "puzzle"
        self._skipping = self._sectioned and section not in ("puzzle", "state")
        return Sign.STATE if section == "state" else Sign.PROSE

    def _other(self, text: str, number: int) -> Piece:
        self._blocks.title = None
        if _OTHER_FORMAT.search(text):
            cause = "rules or another format start here; give them a file of their own"
            raise InputError(cause, line=number)
        if entry := read_line(text, self._source, number):
            return entry
        if "\0" in text and text.strip("\0"):  # PowerShell's >> adds UTF-16 to any file
            return Unreadable("binary data, or UTF-16 among other text", self._source, number)
        if _NUMBER.fullmatch(text) and not self._numbered:
            return Unreadable(f"{counted(len(text), 'cell')} instead of 81", self._source, number)
        if _MOVE.fullmatch(text):
            return Move(text, number)
        if _TITLE.fullmatch(text):
            self._blocks.title = text.rstrip(":")
        return Aside(text, number)


def _drawn(entries: Iterator[Entry | Aside]) -> Iterator[Piece]:
    return (Drawn(entry) if isinstance(entry, Puzzle) else entry for entry in entries)


def _is_comment(text: str) -> bool:
    is_numbered = _HASH_ID.match(text) and read_line(text, "", 0)
    return text.startswith(("#", "//")) and not (is_numbered or _FLAGGED_ROW.fullmatch(text))


def _opens_with_number(head: list[str]) -> bool:
    """Whether a count or a serial number comes first. If so, no bare number is a row."""
    lines = dropwhile(lambda line: not re.match(r"[0-9.]", line), map(str.strip, head))
    number, following = next(lines, ""), next(lines, "")
    is_row = len(number) >= MIN_SIZE and len(following) <= max(len(number), 8)
    return bool(_NUMBER.fullmatch(number)) and not is_row
