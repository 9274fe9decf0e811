"""OpenSudoku's XML."""

import re
from collections.abc import Iterator
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.sax import make_parser

from grader.base.bits import DigitSet, bitset
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.puzzle.puzzle import Puzzle, Unreadable
from grader.readers.limits import MAX_NESTING, TOO_DEEP
from grader.readers.parts import Aside, Part
from grader.readers.text.cells import CLASSIC, located, read_run
from grader.readers.text.marks import with_entries, with_pencil
from grader.readers.text.stream import Text

_SAVED = re.compile(r"version: *(\S+)\s(.*)", re.DOTALL)
_CELL = re.compile(r"([0-9])\|((?:[1-9],)+|-|[0-9]{1,3})\|\|?([01])\|")


class _Games(ContentHandler):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.entries: list[Part] = []
        self.line = 1
        self._source = source
        self._depth = 0

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise InputError(TOO_DEEP, line=self.line)
        if name == "game":
            try:
                self.entries.append(located(_game(attrs.get("data", "")), self._source, self.line))
            except InputError as error:
                self.entries.append(Unreadable(error.cause, self._source, self.line))
        else:
            self.entries.append(Aside(attrs.get("data") or attrs.get("name", ""), self.line))

    def characters(self, content: str) -> None:
        self.entries.append(Aside(content, self.line))

    def endElement(self, name: str) -> None:  # noqa: N802
        self._depth -= 1


def read(text: Text) -> Iterator[Part]:
    whole = text.whole()
    body = whole.lstrip()
    skipped = whole.count("\n", 0, len(whole) - len(body))
    body = f"<opensudoku>{body}</opensudoku>" if body.startswith("<game") else body  # pasted
    games = _Games(text.source)
    parser = make_parser()
    parser.setContentHandler(games)
    try:
        # Tag by tag, so that each game knows its line and survives a fault after it.
        games.line += skipped
        for piece in re.finditer("<game[^<]*|(?:[^<]+|<(?!game))++", body):
            parser.feed(piece[0])
            yield from games.entries
            games.entries.clear()
            games.line += piece[0].count("\n")
        parser.close()
    except SAXParseException as error:
        yield from games.entries
        line = skipped + (error.getLineNumber() or 1)
        raise InputError(f"the XML is not well formed: {error.getMessage()}", line=line) from None
    except DefusedXmlException:
        raise InputError("the XML declares entities, which are not read") from None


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
