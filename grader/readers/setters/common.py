"""What the readers of setters' formats all need."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from typing import Any, NamedTuple

from attrs import evolve

from grader.base.bits import Cell
from grader.base.caches import Memo
from grader.base.errors import InputError
from grader.base.words import listed, quoted
from grader.puzzle.clauses import Relation
from grader.puzzle.layout import Layout, shared_layout
from grader.puzzle.puzzle import Puzzle, warned
from grader.puzzle.rule import Rule
from grader.rules.constraints.pairings import Allows
from grader.rules.custom.spelt_out import PairLine
from grader.rules.dots.dots import BorderClue
from grader.rules.named import UnreadDrawings
from grader.rules.registry import RULES

Cells = tuple[Cell, ...]

MAX_QUOTED = 600  # characters of a setter's prose


def clue(key: str, *fields: object) -> Any:
    """One of our rules, by its key in a puzzle file."""
    return RULES[key](*fields)


@contextmanager
def within(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"in {place}: {error.cause}") from None


def parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise InputError("the link is damaged, or holds something other than JSON") from None


def label(value: object) -> str | None:
    """Text that can be printed: JSON can spell half of an emoji."""
    if not isinstance(value, str):
        return None
    return value.encode("utf-8", "replace").decode().strip() or None


def titled(puzzle: Puzzle, title: object, author: object, *solutions: object) -> Puzzle:
    """The puzzle with its labels, and the first of these that is a full grid of its digits."""
    layout, name = puzzle.layout, label(author)
    spellings = {text: d for d in layout.digits for text in (str(d), layout.symbols[d - 1])}
    grids = [own for own in solutions if isinstance(own, list | str)]
    filled = ([spellings.get(str(value).upper(), 0) for value in grid] for grid in grids)
    full = (layout.written(own) for own in filled if len(own) == len(layout.cells) and all(own))
    columns = (("author", name),) if name else ()
    return evolve(puzzle, id=label(title), columns=columns, stated_solution=next(full, None))


def layout_with(labels: Sequence[int | None], size: int) -> Layout:
    """The layout whose cells lie in these regions, which may prove to be boxes."""
    plain = shared_layout(size)
    numbers: dict[int, int] = {}  # counted afresh, in reading order
    regions = tuple(None if n is None else numbers.setdefault(n, len(numbers)) for n in labels)
    if not numbers and 1 in plain.box:
        return plain
    for box in (plain.box, plain.box[::-1]):
        if regions == boxes(box):
            return shared_layout(size, box)
    return Layout(size, regions=regions)


def boxes(box: tuple[int, int]) -> tuple[int, ...]:
    """Each cell's box."""
    height, width = box
    span = range(height * width)
    return tuple(row // height * height + column // width for row in span for column in span)


class Prose(NamedTuple):
    """A setter's rules in words. They are never read, so they are shown to the user."""

    text: str | None

    def _quoted(self) -> str:
        return quoted(" ".join((self.text or "").split()), MAX_QUOTED)

    def cause(self, fault: str) -> str:
        return f"{fault}. The setter's rules say: {self._quoted()}" if self.text else fault

    def refuse(self, faults: Sequence[str]) -> None:
        if faults:
            raise InputError(self.cause(f"not supported: {listed(faults[:5])}"))

    def beside(self, puzzle: Puzzle, doubt: str = "") -> Puzzle:
        """The puzzle with a warning of the prose. With a `doubt`, a user must vouch for it."""
        if doubt:
            puzzle = evolve(puzzle, rules=(*puzzle.rules, UnreadDrawings(doubt, self.cause(""))))
        if self.text in (None, statements(puzzle)):
            return puzzle
        warning = "The setter's prose is not read, and may add to the stored rules"
        return warned(puzzle, f"{warning}: {self._quoted()}.")


def statements(puzzle: Puzzle) -> str:
    """The puzzle's rules in our own prose."""
    gaps = {rule: getattr(rule, "gap", 0) for rule in puzzle.rules if rule.key == "whispers"}
    looks = {rule: f"{gap}-tagged green" for rule, gap in gaps.items() if len({*gaps.values()}) > 1}
    said = dict.fromkeys(r.statement_among(puzzle.rules, looks.get(r, "")) for r in puzzle.rules)
    return "\n".join(["Normal Sudoku rules apply.", *said])


def drawings_doubt(drawings: Sequence[str]) -> str:
    why = "a drawing may stand for a rule that no key states"
    return f"not supported: {listed(drawings)}; {why}" if drawings else ""


class Ban(NamedTuple):
    """Some pairs of digits never share a side, except across some borders."""

    forbids: Allows
    unless: Collection[Cells]


def banning(bans: Sequence[Ban], clues: Sequence[Rule], layout: Layout) -> list[Rule]:
    """Rules that say just what the bans do: our own switches, and then pairs for what is left."""
    if not bans:
        return []
    pairs = frozenset(product(layout.digits, repeat=2))
    passing = Memo[Allows, frozenset[tuple[int, ...]]](
        lambda test: frozenset(pair for pair in pairs if test(*pair))
    )
    unequal = {pair for pair in pairs if pair[0] != pair[1]}
    possible = {border: set(unequal) for border in layout.borders}
    for dot in clues:
        if isinstance(dot, BorderClue) and (border := (dot.cells[0], dot.cells[1])) in possible:
            possible[border] &= passing[dot.allows]
    wanted = {
        border: own.difference(*(passing[b.forbids] for b in bans if border not in b.unless))
        for border, own in possible.items()
    }
    rules: list[Rule] = []
    for switch in map(clue, ["non-consecutive", "all-black-dots-given", "all-xv-given"]):
        relations: list[Relation] = switch.clauses_among(layout, clues)
        allowed = {(r.first, r.second): passing[r.allows] for r in relations}
        if allowed and all(wanted[border] <= own for border, own in allowed.items()):
            rules.append(switch)
            for border, own in allowed.items():
                possible[border] &= own
    for border, kept in wanted.items():
        if left := possible[border] - kept:
            rules.append(PairLine.of(border, pairs - left, layout, "negative rule"))
    return rules
