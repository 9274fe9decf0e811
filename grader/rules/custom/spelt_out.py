"""Rules that a setter spells out in the clue: digits, pairs, a pattern or a state machine."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, combinations, pairwise, product
from string import ascii_lowercase
from typing import ClassVar, Self
from zlib import crc32

from attrs import field, frozen

from grader.base.bits import Cell, Digit, DigitSet
from grader.base.errors import InputError
from grader.base.words import listed, quoted
from grader.puzzle.clauses import Clause, Restriction, briefly
from grader.puzzle.layout import SYMBOLS, Layout
from grader.puzzle.shapes import Label, Shape
from grader.rules.clue import AreaClue, Clue
from grader.rules.constraints.automata import from_key
from grader.rules.constraints.machine import BREAK, Machine
from grader.rules.constraints.pairings import Allows, related
from grader.rules.constraints.patterns import from_pattern
from grader.rules.fields import Notation, written_as
from grader.rules.geometry import directed, tagged
from grader.rules.notation import digits_text, path_text, read_digits, read_path, sides

MAX_LABEL = 60
Pairs = frozenset[tuple[Digit, ...]]

_LABELLED = re.compile(r'([^"]*)"([^"]*)"\s*')
_DIGITS = Notation(
    lambda text, layout: 0 if text == "none" else read_digits(text, layout),
    lambda digits, _: digits_text(digits) or "none",
)


@frozen
class Candidates(AreaClue):
    digits: DigitSet = field(metadata=written_as(_DIGITS))

    key = "candidates"
    noun = "list of candidates"
    example = "r1c1 = 135"
    statement = "A cell with small digits in braces holds one of them."

    def clauses(self, layout: Layout) -> list[Clause]:
        return [Restriction(cell, self.digits) for cell in self.cells]

    def shapes(self, layout: Layout) -> list[Shape]:
        text = f"{{{digits_text(self.digits)}}}"
        return [Label((row + 0.34, column), text, 0.17) for row, column in self.points(layout)]


def _plain(label: str) -> str:
    words = "".join(c if c.isprintable() else " " for c in label).replace('"', "'").split()
    return " ".join(words)[:MAX_LABEL].strip()


def _unspaced(text: str) -> str:
    return "".join(text.split())


@frozen
class SpeltOut(Clue):
    """A path, `=` and what it must obey, and then perhaps a name in double quotes."""

    spelling: str
    label: str = field(default="", converter=_plain)

    fewest_cells = 1
    may_revisit = True

    @property
    @abstractmethod
    def meaning(self) -> str:
        """What the line's digits do: words to follow "Digits on the line"."""

    @property
    def tag(self) -> str:
        """Two letters that lines with the same rule share."""
        number = crc32(f"{self.key}{self.spelling}".encode())
        return ascii_lowercase[number % 26] + ascii_lowercase[number // 26 % 26]

    @property
    def called(self) -> str:
        return f' ("{self.label}")' * bool(self.label)

    @property
    def statement(self) -> str:
        return f"Digits on a line tagged {self.tag}{self.called}, from its dot, {self.meaning}."

    def name(self, layout: Layout) -> str:
        noun = f'"{self.label}" line' if self.label else self.noun
        return f"the {noun} at {layout.names[self.cells[0]]}"

    def shapes(self, layout: Layout) -> list[Shape]:
        return directed(self.points(layout), "grey", self.tag, 0.06)

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        text, label = found.groups() if (found := _LABELLED.fullmatch(text)) else (text, "")
        return cls.spelt(*sides(text, cls.example), label, layout)

    @classmethod
    def spelt(cls, path: str, spelling: str, label: str, layout: Layout) -> Self:
        return cls(read_path(path, layout), _unspaced(spelling), label)

    def _where(self, layout: Layout) -> str:
        return path_text(self.cells, layout)

    def text(self, layout: Layout) -> str:
        return f"{self._where(layout)} = {self.spelling}" + f' "{self.label}"' * bool(self.label)


@lru_cache(maxsize=256)
def pairs_in(spelling: str, size: int) -> Pairs:
    """`12 21 36`; or `not 12 21` for all the others."""
    words = spelling.upper().replace(",", " ").split()
    symbols, others = SYMBOLS[:size], words[:1] == ["NOT"]
    for word in words[others:]:
        if len(word) != 2 or not set(word) <= set(symbols):
            raise InputError(f"expected pairs of digits such as 12 21, found {quoted(word)}")
    pairs = frozenset((symbols.index(w[0]) + 1, symbols.index(w[1]) + 1) for w in words[others:])
    return frozenset(product(range(1, size + 1), repeat=2)) - pairs if others else pairs


@lru_cache(maxsize=256)
def _spelling(pairs: Pairs, size: int) -> str:
    others = pairs_in("not", size) - pairs
    is_shorter = len(others) < len(pairs) or not pairs
    words = [SYMBOLS[a - 1] + SYMBOLS[b - 1] for a, b in sorted(others if is_shorter else pairs)]
    return " ".join(["not"] * is_shorter + words)


@lru_cache(maxsize=256)
def _among(pairs: Pairs) -> Allows:
    return lambda first, second: (first, second) in pairs


@frozen
class PairLine(SpeltOut):
    key = "pair-lines"
    noun = "pair line"
    example = "r1c1 r1c2 = 13 31 26 62"
    partners: ClassVar[str] = "Neighbours"

    @classmethod
    def of(cls, cells: Iterable[Cell], pairs: Pairs, layout: Layout, label: str = "") -> Self:
        return cls(tuple(cells), _spelling(pairs, layout.size), label)

    @classmethod
    def spelt(cls, path: str, spelling: str, label: str, layout: Layout) -> Self:
        return cls.of(read_path(path, layout), pairs_in(spelling, layout.size), layout, label)

    @property
    def _words(self) -> list[str]:
        return self.spelling.removeprefix("not").split()

    @property
    def is_symmetric(self) -> bool:
        return {word[::-1] for word in self._words} == set(self._words)

    @property
    def meaning(self) -> str:
        is_denial = self.spelling.startswith("not")
        if not self._words:
            return "may be anything"
        if not self.is_symmetric:
            return f"{'never' if is_denial else 'always'} read {listed(self._words, 'or')}"
        pairs = (f"{a} and {b}" for a, b in map(tuple, self._words) if a <= b)
        return f"are {'never' if is_denial else 'always'} {', or '.join(pairs)}"

    @property
    def statement(self) -> str:
        start = "" if self.is_symmetric else ", from its dot,"
        return f"{self.partners} on a line tagged {self.tag}{self.called}{start} {self.meaning}."

    def shapes(self, layout: Layout) -> list[Shape]:
        drawn = tagged if self.is_symmetric else directed
        return drawn(self.points(layout), "grey", self.tag, 0.06)

    def places(self) -> Iterable[tuple[Cell, Cell]]:
        return pairwise(self.cells)

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        name, allows = self.name(layout), _among(pairs_in(self.spelling, layout.size))
        return (related(name, "pairing", pair, allows, layout) for pair in self.places())


@frozen
class AllPairsLine(PairLine):
    key = "all-pairs-lines"
    partners = "Any two digits"

    def places(self) -> Iterable[tuple[Cell, Cell]]:
        return combinations(self.cells, 2)


@frozen
class PatternLine(SpeltOut):
    key = "pattern-lines"
    noun = "pattern line"
    example = "r1c1-r1c4 = [2468]*[13579]"

    @property
    def meaning(self) -> str:
        return f"match the pattern {self.spelling}"

    def check(self, layout: Layout) -> None:
        super().check(layout)
        from_pattern(self.spelling, layout.size)

    def clauses(self, layout: Layout) -> list[Clause]:
        needs = f"{briefly(self.cells, layout)} to match {quoted(self.spelling, 60)}"
        reader = from_pattern(self.spelling, layout.size)
        return [Machine.along(self.cells, layout, self.name(layout), needs, reader)]


@frozen
class MachineLine(SpeltOut):
    """Its spelling is a key of Interactive Sudoku Solver's. A `/` is a break in the line."""

    breaks: tuple[int, ...] = ()  # how many cells come before each

    key = "state-machines"
    noun = "state machine"
    example = "r1c1 r1c2 / r3c3 = KEY"
    meaning = (
        "obey a rule that cannot be stated here, as the file holds it only as a state machine;"
        " to solve by hand, you need the setter's own words"
    )

    @classmethod
    def of(cls, stretches: list[tuple[Cell, ...]], key: str, label: str) -> Self:
        breaks = tuple(accumulate(map(len, stretches[:-1])))
        return cls(sum(stretches, ()), key, label, breaks)

    @classmethod
    def spelt(cls, path: str, spelling: str, label: str, layout: Layout) -> Self:
        stretches = [read_path(stretch, layout) for stretch in path.split("/")]
        return cls.of(stretches, _unspaced(spelling), label)

    @property
    def stretches(self) -> list[tuple[Cell, ...]]:
        return [self.cells[a:b] for a, b in pairwise((0, *self.breaks, len(self.cells)))]

    def _where(self, layout: Layout) -> str:
        return " / ".join(path_text(own, layout) if own else "" for own in self.stretches)

    def check(self, layout: Layout) -> None:
        super().check(layout)
        self.check_value(layout, "number of breaks", len(self.breaks), 0, self.most_cells(layout))
        from_key(self.spelling, layout.size)

    def clauses(self, layout: Layout) -> list[Clause]:
        path = [cell for stretch in self.stretches for cell in (*stretch, BREAK)][:-1]
        needs = f"{briefly(self.cells, layout)} to hold digits that the machine accepts"
        reader = from_key(self.spelling, layout.size)
        return [Machine.along(path, layout, self.name(layout), needs, reader)]

    def shapes(self, layout: Layout) -> list[Shape]:
        lines = [[layout.positions[cell] for cell in own] for own in self.stretches if own]
        return [shape for line in lines for shape in directed(line, "grey", self.tag, 0.06)]
