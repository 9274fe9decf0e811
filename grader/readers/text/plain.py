"""Plain text: puzzles on one line and drawn grids, among titles, comments and prose."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from grader.base.caches import regex
from grader.base.errors import InputError
from grader.base.words import counted
from grader.puzzle.layout import MIN_SIZE
from grader.puzzle.puzzle import Puzzle, Unreadable, warned
from grader.readers.limits import LINE_TOO_LONG
from grader.readers.parts import PAUSE, Aside, Part, Remark
from grader.readers.setters.links import ISS_PART
from grader.readers.text.blocks import Blocks
from grader.readers.text.cells import CLASSIC, classic_givens
from grader.readers.text.lines import read_line, read_usual_line
from grader.readers.text.maps import with_maps
from grader.readers.text.markup import unmarked
from grader.readers.text.progress import Move, Piece, State, assemble
from grader.readers.text.rows import Row, is_rule, read_row
from grader.readers.text.stream import OVERLONG, Text, tidy
from grader.rules.spellings import mentioned_variant

_TAG = regex(r"\[/?code\]|</?(?:pre|code)>|^```\w*|^(?:> )+", re.IGNORECASE)
_PLAIN_ROW = re.compile(r"[0-9.]{9}|[0-9.](?: [0-9.]){8}").fullmatch  # the quick way
_SECTION = regex(r"\[([A-Za-z ]+)\]")
_MOVE = regex(r"I[0-9]{3}|E[0-9]{5}")
_TITLE = regex(r"\w(?:[^:?!]{0,38}[^.:?!=\[({])?:?")
_SUMS = regex(r"(?:[A-Za-z]{1,2} ?[=:] ?[0-9]{1,3}\b[\s,;]*)+")  # of a Killer's cages
_SPACED = regex(r"""(?<=["'])(?=.*  )[1-9 ]{81}(?=["'])""")  # its blanks are spaces
_NUMBER = regex(r"[1-9][0-9]{0,7}")
# What follows these, read as plain text, would lose its rules.
_OTHER_FORMAT = regex(
    r'^(?:format|rules):|"(?:rules|yaml|fpuzzles)" *:|^"?puzzle"?[,;\t](?:.*[,;\t])?"?rules\b'
)
_ISS_APART = "These ISS items were read as a puzzle of their own, not as rules of the one above."
_HASH_ID = regex(r"#[A-Za-z]{0,4}-?[0-9]{1,8}[.)]?[\s,;:|]")  # as in "#12 CELLS"
_FLAGGED_ROW = regex(r"#[1-9]+(?:[ |]+[*#@A-Z]?[1-9-]+){8}[ |]*")  # pencil marks, no comment


def read(text: Text) -> Iterator[Part]:
    scanner = Scanner(text.source, _opens_with_number(text.head))
    return assemble(with_maps(_pieces(text, scanner), text.source))


def _pieces(text: Text, scanner: "Scanner") -> Iterator[Piece]:
    source, blocks = text.source, scanner.blocks
    waiting = False  # whether some rows or a title have yet to become an entry
    for number, line in enumerate(text.lines(), 1):
        if givens := classic_givens(line.strip()):
            entry: Puzzle | None = Puzzle(CLASSIC, givens, (), None, None, False, source, number)
        else:
            entry = read_usual_line(line.strip(), source, number)
        if entry is None or scanner.is_skipping:
            yield from scanner.scan(line, number)
            yield from scanner.pause() if text.is_paused() else ()
            waiting = True
            continue
        if waiting:
            yield from blocks.end()
            blocks.title, waiting = None, False
        yield entry
    yield from blocks.end()


class Scanner:
    """Says what each line is, and hands the rows of grids to its `blocks`."""

    def __init__(self, source: str, is_numbered: bool = False) -> None:
        self.blocks = Blocks(source)
        self.is_skipping = False
        self._source, self._is_numbered = source, is_numbered
        self._is_sectioned = False  # a SadMan file, whose other sections hold no puzzle

    def pause(self) -> Iterator[Piece]:
        yield from self.blocks.whole_grids()
        yield PAUSE

    def scan(self, line: str, number: int, is_title: bool = False) -> Iterator[Piece]:
        """With `is_title`, any words will do for one."""
        blocks, text = self.blocks, tidy(line).strip()
        if "[" in text or "<" in text or text.startswith(("`", ">")):
            text = _TAG.sub("", text).strip()
        if 82 < len(text) < 1_000:
            text = _SPACED.sub(lambda cells: cells[0].replace(" ", "."), text)
        bare, comment = unmarked(text)
        if line is OVERLONG:
            yield from blocks.fault(LINE_TOO_LONG, number)
        elif section := _SECTION.fullmatch(text):
            yield from blocks.end()
            yield from self._enter(section[1].lower(), text, number)
        elif not text or self.is_skipping:
            yield from blocks.gap()
        elif _is_comment(text):
            yield from blocks.gap()
            yield Aside(text, number)
        elif _PLAIN_ROW(text) and not self._is_numbered:
            yield from blocks.add(Row(list(text.replace(" ", "")), number, text))
        elif row := self._row(bare, number, is_title) or self._row(text, number, is_title):
            yield from blocks.add(row)
            yield from [Aside(f"# {comment}", number)] if mentioned_variant(comment) else ()
        else:
            yield from blocks.end()
            yield (piece := self._other(text, bare, number))
            if isinstance(piece, Puzzle) and not piece.columns and mentioned_variant(comment):
                yield Aside(f"# {comment}", number)
            is_title = isinstance(piece, Aside) and (is_title or bool(_TITLE.fullmatch(text)))
            blocks.title = text.rstrip(":") if is_title else None

    def _row(self, text: str, number: int, is_title: bool) -> Row | None:
        if is_rule(text):
            return Row([], number, text)
        is_serial = self._is_numbered and _NUMBER.fullmatch(text)
        row = None if is_serial or _SUMS.fullmatch(text) else read_row(text, number)
        return None if row and is_title and len(row.cells) < MIN_SIZE else row

    def _enter(self, section: str, text: str, number: int) -> Iterator[Piece]:
        self._is_sectioned |= section == "puzzle"
        self.is_skipping = self._is_sectioned and section not in ("puzzle", "state")
        if self.is_skipping:
            yield Remark(f"The section {text} on line {number} was not read.")
        else:
            yield State() if section == "state" else Aside(text, number)

    def _other(self, text: str, bare: str, number: int) -> Piece:
        if _OTHER_FORMAT.search(text):
            cause = "rules or another format start here; give them a file of their own"
            raise InputError(cause, line=number)
        if entry := read_line(text, self._source, number):
            return warned(entry, _ISS_APART) if re.match(ISS_PART, text) else entry
        if bare != text and isinstance(entry := read_line(bare, self._source, number), Puzzle):
            return entry
        if "\0" in text and text.strip("\0"):  # PowerShell's >> adds UTF-16 to any file
            return Unreadable("binary data, or UTF-16 among other text", self._source, number)
        if _NUMBER.fullmatch(text) and not self._is_numbered:
            return Unreadable(f"{counted(len(text), 'cell')} instead of 81", self._source, number)
        return Move(text, number) if _MOVE.fullmatch(text) else Aside(text, number)


def _is_comment(text: str) -> bool:
    is_numbered = _HASH_ID.match(text) and read_line(text, "", 0)
    return text.startswith(("#", "//", "/*", "% ")) and not (
        is_numbered or _FLAGGED_ROW.fullmatch(text)
    )


def _opens_with_number(head: list[str]) -> bool:
    """Whether a count or a serial number comes first. If so, no bare number is a row."""
    lines = dropwhile(lambda line: not re.match(r"[0-9.]", line), map(str.strip, head))
    number, following = next(lines, ""), next(lines, "")
    is_row = len(number) >= MIN_SIZE and len(following) <= max(len(number), 8)
    return bool(_NUMBER.fullmatch(number)) and not is_row
