"""Our own puzzle format: YAML documents, one for each puzzle."""

import re
from collections.abc import Iterator

from grader.base.bits import Digit, DigitSet, bitset
from grader.base.errors import InputError
from grader.base.words import quoted
from grader.base.yamlnodes import Node, documents
from grader.puzzle.layout import Layout
from grader.puzzle.puzzle import Columns, Entry, Puzzle, Unreadable, warned
from grader.puzzle.rule import Rule
from grader.readers.puzzle_files.layouts import LAYOUT_KEYS, read_layout
from grader.readers.puzzle_files.slips import doubts, explain_slip, with_plain_spaces
from grader.readers.text.marks import with_notes
from grader.readers.text.stream import Text
from grader.rules.named import read_rules, variants
from grader.rules.notation import one_or_more, placed
from grader.rules.pictures import BLANK, Word, read_words

FORMAT = 1
MAX_CHARACTERS = 250_000  # in one puzzle
LABEL_KEYS = ("id", "title", "author")
_GRID_KEYS = ("givens", "rules", "entries", "marks", "clue-marks", "notes")
KEYS = ("format", *LABEL_KEYS, "columns", *LAYOUT_KEYS, *_GRID_KEYS)
NO_MARKS = "()"

_DIVIDER = re.compile(r"^---(?=\s|\Z)", re.MULTILINE)


def read(text: Text) -> Iterator[Entry]:
    return read_yaml(text.whole(), text.source)


def read_yaml(text: str, source: str) -> Iterator[Entry]:
    """Each puzzle of a text. One that is wrong, even as YAML, costs no other."""
    version = None  # stated once, it holds for the puzzles that follow
    for part, first_line in _parts(with_plain_spaces(text)):
        node = None
        try:
            for node in _documents(part, source, first_line):
                if node.value:
                    version = _keys(node).get("format", version)
                    _check_format(version, node)
                    puzzle = read_puzzle(node)
                    yield warned(puzzle, *doubts(part, puzzle.layout))
        except InputError as error:
            line = error.line or first_line
            cause = explain_slip(error.cause, part, line - first_line)
            yield Unreadable(cause, source, line, *_labels(node))


def read_puzzle(node: Node) -> Puzzle:
    """The puzzle that one mapping states. Raises InputError."""
    _refuse_stray_rules(node)
    fields = node.fields(KEYS)
    if not fields.keys() & {"givens", "rules", "regions", "clue-marks"}:
        node.fail("a puzzle needs 'givens' or 'rules'")
    for key in fields.keys() & LABEL_KEYS:
        fields[key].text()
    for column in fields["columns"].fields().values() if "columns" in fields else ():
        column.text()
    layout = read_layout(fields)
    blanks = (0,) * len(layout.cells)
    givens = _digits(fields["givens"], layout) if "givens" in fields else blanks
    entries = _entries(fields["entries"], layout, givens) if "entries" in fields else None
    if "marks" in fields and "clue-marks" in fields:
        fields["marks"].fail("give 'marks' or 'clue-marks', but not both")
    marks, are_clues = None, "clue-marks" in fields
    if picture := fields.get("marks") or fields.get("clue-marks"):
        filled = givens if are_clues else tuple(map(max, givens, entries or blanks))
        words = _pencilled(picture, layout)
        marks = tuple(_marks(word, d, layout) for word, d in zip(words, filled, strict=True))
    rules = _rules(fields["rules"], layout) if "rules" in fields else ()
    puzzle = Puzzle(
        layout, givens, rules, entries, marks, are_clues, node.source, node.line, *_labels(node)
    )
    words = _pencilled(fields["notes"], layout) if "notes" in fields else []
    notes = [0 if word.text == BLANK else _marks(word, 0, layout) for word in words]
    return with_notes(puzzle, notes) if notes else puzzle


def _parts(text: str) -> Iterator[tuple[str, int]]:
    """The text between dividers, and the line that each part starts on."""
    start, line = 0, 1
    for divider in _DIVIDER.finditer(text):
        part = text[start : divider.start()]
        if not part.startswith("%YAML"):  # a directive belongs to what follows
            yield part, line
            start, line = divider.start(), line + part.count("\n")
    yield text[start:], line


def _documents(part: str, source: str, first_line: int) -> list[Node]:
    if len(part) > MAX_CHARACTERS:
        raise InputError(f"too long: the limit for one puzzle is {MAX_CHARACTERS:,} characters")
    return list(documents(part, source, first_line))


def _keys(node: Node) -> dict[str, Node]:
    several = "to give several puzzles, put a line of --- between them"
    if isinstance(node.value, list):
        node.fail(f"expected a puzzle's keys, found a list; {several}")
    if "puzzles" in node.fields():
        raise InputError(
            f"unknown key 'puzzles'; {several}", None, node.fields()["puzzles"].key_line
        )
    return node.fields()


def _check_format(version: Node | None, node: Node) -> None:
    if version is None:
        node.fail(f"the key 'format' is missing; start the file with 'format: {FORMAT}'")
    if version.whole() != FORMAT:
        version.fail(f"format {version.whole()} is not known; this version reads format {FORMAT}")


def _refuse_stray_rules(node: Node) -> None:
    for key, value in node.fields().items():
        if key not in KEYS:
            from grader.rules.registry import kind_of

            if kind_of(key) or key in variants():
                cause = f"{quoted(key)} is a rule; indent it under 'rules'"
                raise InputError(cause, node.source, value.key_line)


def _labels(node: Node | None) -> tuple[str | None, Columns]:
    """The id, for which a title will do, and the other labels."""
    fields = node.value if node and isinstance(node.value, dict) else {}
    values = {key: fields[key].value for key in LABEL_KEYS if key in fields}
    labels = {key: value for key, value in values.items() if value and isinstance(value, str)}
    name = labels.pop("id", None) or labels.pop("title", None)
    if "columns" in fields and isinstance(columns := fields["columns"].value, dict):
        labels |= {key: own.value for key, own in columns.items() if isinstance(own.value, str)}
    return name, tuple(labels.items())


def _rules(node: Node, layout: Layout) -> tuple[Rule, ...]:
    from grader.rules.registry import gathered

    with placed(node):
        return gathered(read_rules(node, layout))


def _digits(node: Node, layout: Layout) -> tuple[Digit, ...]:
    spellings = _spellings(layout)
    words = read_words(node, layout)
    for word in words:
        if word.text not in spellings:
            word.fail(f"expected {_digit_words(layout)} or a dot, found {quoted(word.text)}")
    return tuple(spellings[word.text] for word in words)


def _entries(node: Node, layout: Layout, givens: tuple[Digit, ...]) -> tuple[Digit, ...]:
    """A player may copy the givens in, too."""
    entries = _digits(node, layout)
    for name, given, entry in zip(layout.names, givens, entries, strict=True):
        if given and entry not in (0, given):
            node.fail(f"the entry in {name} differs from the given there")
    return tuple(0 if given else entry for given, entry in zip(givens, entries, strict=True))


def _pencilled(node: Node, layout: Layout) -> list[Word]:
    """Each cell's pencil marks: in a picture, or under the names of some cells."""
    if not isinstance(node.value, dict):
        return read_words(node, layout, spaced=True)
    words, spellings = [Word(BLANK, node.source, node.line)] * len(layout.cells), _spellings(layout)
    for name, own in node.value.items():
        texts = [item.text().replace(" ", "") for item in one_or_more(own)]
        is_list = isinstance(own.value, list)  # of numbers; a word has a symbol for each digit
        symbols = (
            layout.written([spellings[t]]) if is_list and t in spellings else t for t in texts
        )
        with placed(own):
            words[layout.cell_named(name)] = Word("".join(symbols) or BLANK, own.source, own.line)
    return words


def _marks(word: Word, filled: Digit, layout: Layout) -> DigitSet:
    if word.text == BLANK:
        return bitset([filled] if filled else layout.digits)
    if word.text == NO_MARKS:
        return 0
    if not set(word.text) <= set(layout.symbols):
        word.fail(f"expected marks from {layout.symbols} or a dot, found {quoted(word.text)}")
    return bitset(layout.symbols.index(symbol) + 1 for symbol in word.text)


def _spellings(layout: Layout) -> dict[str, Digit]:
    symbols = {symbol: digit for digit, symbol in enumerate(layout.symbols, 1)}
    spellings = {BLANK: 0, "_": 0, "0": 0}
    if layout.symbols.startswith("123456789"):
        spellings |= {str(digit): digit for digit in layout.digits}
    return spellings | {symbol.swapcase(): digit for symbol, digit in symbols.items()} | symbols


def _digit_words(layout: Layout) -> str:
    return f"a digit from {layout.symbols[0]} to {layout.symbols[-1]}"
