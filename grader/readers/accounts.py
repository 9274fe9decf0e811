"""Everything in an input is accounted for, and this is where.

Every reader's parts pass through `accounted`. Whatever a reader could not use is skipped only if
it is like neither a puzzle nor a rule; otherwise it becomes an unreadable entry or a warning.
"""

import re
from collections.abc import Callable, Iterable, Iterator

from attrs import evolve

from grader.base.caches import regex
from grader.base.errors import GraderError, InputError
from grader.base.words import quoted
from grader.puzzle.layout import shared_layout
from grader.puzzle.puzzle import Columns, Entry, Puzzle, Unreadable, refused, warned
from grader.readers.labels import graded_as_classic, with_labels_checked
from grader.readers.layers import with_box
from grader.readers.parts import PAUSE, Aside, Part, Remark, Solution
from grader.readers.tables.records import rule_names, under_rules
from grader.readers.text.cells import extends
from grader.readers.text.marks import with_entries
from grader.rules.named import if_vouched
from grader.rules.spellings import mentioned_variant

MOST_REMARKS = 10  # on one entry
_LONGEST = 2_000  # characters of an aside that are looked at
_FEWEST_GIVENS = 17

_STATEMENT = regex(r"\W*(?:rules?|variants?)\s*[:=](.+)", re.IGNORECASE)
_DATE = regex(r"\b[0-9]{1,4}([-./:])[0-9]{1,2}\1[0-9]{2,4}\b")
_LETTER = regex(r"[^\W\d_oOxX]")  # those four also stand for blanks
_STEP = regex(r"(?:=>|->|<>).{0,20}r[0-9]+c[0-9]|r[0-9]+c[0-9]+ ?<>")  # as solvers write one
_SETTING = re.compile(r"\W*([\w ]+?) *[:=] *([2-9](?: ?[x,] ?[2-9])?)").fullmatch
_FLAGS = re.compile(r"(?:(?:true|false)\W{1,4}){4}", re.IGNORECASE).search
_MASK = "Rows of true and false were not read; if they mark the givens, save the game as JSON."
_STATE = re.compile(r"(?:current|state|progress)(?:[ _]?(?:grid|board))?", re.IGNORECASE).fullmatch
_FIELD_GAP = regex(r"[,;\t|:]")


def accounted(
    reader: Callable[[], Iterable[Part]], source: str, rules: tuple[str, ...] = ()
) -> Iterator[Entry]:
    """A source's entries, under any further rules. There is always at least one."""
    account = _Account(source, rules)
    held: Entry | None = None  # what follows it may be its solution, or the end of the input
    for part in _to_the_end(reader, source):
        if isinstance(part, Entry):
            if part.id and (game := _continued(held, part)):
                held = game
                continue
            entries = account.entries(part)
        elif isinstance(part, Solution):
            held = evolve(held, stated_solution=part.cells) if isinstance(held, Puzzle) else held
            continue
        else:
            entries = account.note(part)
        for entry in entries:
            if held:
                yield held
            held = entry
        if part is PAUSE and held:
            yield held
            held = None
    yield from account.close(held)


def _continued(held: Entry | None, entry: Entry) -> Puzzle | None:
    """The game, if a line such as `current = CELLS` follows that of its puzzle."""
    if not (_STATE(entry.id or "") and isinstance(held, Puzzle) and isinstance(entry, Puzzle)):
        return None
    is_bare = len(entry.columns) < 2 and not (entry.rules or entry.marks or held.entries)
    return with_entries(held, entry.givens) if is_bare and extends(entry, held) else None


def _to_the_end(reader: Callable[[], Iterable[Part]], source: str) -> Iterator[Part]:
    """What stops a reader is one more entry."""
    try:
        yield from reader()
    except InputError as error:
        yield Unreadable(error.cause, source, error.line)
    except OSError as error:
        yield Unreadable(f"cannot read it: {error.strerror or error}", source)


class _Account:
    """What has been set aside since the last entry."""

    def __init__(self, source: str, rules: tuple[str, ...]) -> None:
        self._source, self._rules = source, rules
        self._stated: tuple[str, ...] | None = None  # by a line such as "variant: diagonal"
        self._settings: Columns = ()  # such as "box: 3x2", above the first puzzle
        self._last: Entry | None = None
        self._remarks: list[str] = []
        self._prose: list[Aside] = []
        self._figures: Aside | None = None  # lines with few letters, joined
        self._mention: Aside | None = None
        self._is_due = False

    def entries(self, entry: Entry) -> list[Entry]:
        """The entry, after any that the text before it should have been."""
        if (self._stated or self._rules or self._settings) and isinstance(entry, Puzzle):
            try:
                entry = with_box(entry, self._settings)
                entry = under_rules(entry, (*(self._stated or ()), *self._rules))
            except InputError as error:
                entry = refused(entry, error.cause)
        entry = if_vouched(entry)
        if entry.id or entry.columns:
            entry = with_labels_checked(entry)
        if isinstance(entry, Puzzle) and entry.layout.box[0] < entry.layout.box[1]:
            entry = warned(entry, *_box_doubt(entry))
        lost = []
        if self._is_due:
            lost = self._end_figures()
            entry = warned(entry, *self._warnings(entry))
        self._last = entry
        return [*lost, entry]

    def note(self, part: Aside | Remark) -> list[Entry]:
        self._is_due = True
        if isinstance(part, Remark):
            self._remark(part.sentence)
            return []
        text = part.text.strip()[:_LONGEST]
        if not text or self._states_rules(text):
            return []
        if len(self._prose) < MOST_REMARKS and not text.startswith(("#", "//")):
            self._prose.append(Aside(text, part.line))
        if not self._last and (setting := _SETTING(text)):
            self._settings = (*self._settings[-MOST_REMARKS:], (setting[1], setting[2]))
        if _FLAGS(text) and _MASK not in self._remarks:
            self._remark(_MASK)
        if not self._mention and (words := mentioned_variant(text)):
            self._mention = Aside(words, part.line)
        is_prose = len(_LETTER.findall(text)) * 3 > len(text) or _STEP.search(text)
        if is_prose and not re.search("[0-9.]{81}", text):
            return self._end_figures()
        before = self._figures or Aside("", part.line)
        self._figures = Aside(f"{before.text} {text}"[:_LONGEST].strip(), before.line)
        return []

    def close(self, held: Entry | None) -> Iterator[Entry]:
        """The last entries, with what is left to say."""
        entries = [*filter(None, [held]), *self._end_figures()]
        if not self._last:
            entries = [Unreadable("no puzzles: nothing in it looks like one", self._source)]
        warnings = self._warnings(self._last or entries[0])
        if not entries:  # on a pipe, the last entry may have gone already
            entries, warnings = [Unreadable(cause, self._source) for cause in warnings], []
        yield from entries[:-1]
        yield from (warned(entry, *warnings) for entry in entries[-1:])

    def _states_rules(self, text: str) -> bool:
        """Only at the top is it sure that such a line speaks of the puzzles below it."""
        stated = _STATEMENT.match(text)
        if not stated or (self._last and self._stated is None):
            return False
        try:
            names = rule_names(stated[1])
        except GraderError:
            self._remark(f"The rules in {quoted(text)} are not read.")
            names = ()
        self._stated = names if self._last else (*(self._stated or ()), *names)
        return True

    def _end_figures(self) -> list[Entry]:
        """An entry for them, if they are plainly meant as cells."""
        figures, self._figures = self._figures, None
        if not figures:
            return []
        text, line = figures
        symbols = _DATE.sub("", text)
        digits, numbers = len(re.findall("[0-9]", symbols)), len(re.findall("[0-9]+", symbols))
        if digits < _FEWEST_GIVENS and (numbers < 4 or len("".join(symbols.split())) < 16):
            return []
        self._prose = [aside for aside in self._prose if (aside.line or 0) < (line or 0)]
        if text.startswith(("#", "//")):
            self._remark(f"{_place(line)} was left out as a comment: {quoted(text)}.")
        elif digits < _FEWEST_GIVENS or numbers < 8:
            self._remark(f"{_place(line)} was skipped: {quoted(text)}.")
        else:
            cause = f"{quoted(text)} is like a puzzle, but its cells cannot be told apart"
            self._last = Unreadable(f"{cause}; write . for each blank", self._source, line)
            return [self._last]
        return []

    def _warnings(self, entry: Entry) -> list[str]:
        for text, line in self._prose:
            if _is_like_row(text, entry) or _is_like_row(text, self._last):
                self._remark(f"{_place(line)} was skipped, as it holds no puzzle: {quoted(text)}.")
        if self._mention and self._mention.text not in (entry.id or ""):  # a title is a label
            words, line = self._mention
            self._remarks += graded_as_classic(entry, _place(line), words)
        remarks = self._remarks
        self._remarks, self._prose, self._mention, self._is_due = [], [], None, False
        return remarks

    def _remark(self, sentence: str) -> None:
        if len(self._remarks) <= MOST_REMARKS:
            is_full = len(self._remarks) == MOST_REMARKS
            self._remarks.append("There is more of the kind." if is_full else sentence)


def _box_doubt(puzzle: Puzzle) -> list[str]:
    """A line of cells does not say which way up its boxes are."""
    layout, (height, width) = puzzle.layout, puzzle.layout.box

    def clashes(box: tuple[int, int]) -> bool:
        houses = shared_layout(layout.size, box).houses
        filled = ([d for cell in house.cells if (d := puzzle.givens[cell])] for house in houses)
        return any(len(set(digits)) < len(digits) for digits in filled)

    if layout.regions or layout.origins[1:] or not clashes(layout.box) or clashes((width, height)):
        return []
    return [
        f"Its givens repeat in boxes of {height} rows, but fit boxes of {width} rows; for that "
        f"shape, put 'box: {width}x{height}' in a puzzle file."
    ]


def _is_like_row(text: str, neighbour: Entry | None) -> bool:
    """Whether a line has the form of the lines of a list, such as `2,soon` among `1,CELLS`."""
    columns = neighbour.columns if neighbour else ()
    fields = [value for name, value in columns if name.startswith("field_")]
    if not fields:
        return False
    is_numbered = re.match(r"[0-9]+[.):]?\s", text) and fields[0].rstrip(".):").isdigit()
    return bool(is_numbered) or len(_FIELD_GAP.findall(text)) == len(fields)


def _place(line: int | None) -> str:
    return "The text above" if line is None else f"Line {line}"
