"""A plugin's function as a constraint.

Where it can be, the function is tabulated when a puzzle is read. From then on the rule is plain
data, so no solve can be spoilt by it. A clue with too many fillings for that asks it as it goes.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import compress, product, starmap
from math import prod
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from attrs import field, frozen

from grader.base.bits import Cell, Digit, DigitSet, bitset, digits_in
from grader.base.caches import Memo
from grader.base.clock import OutOfTimeError, time_left, time_limit
from grader.base.errors import InputError, PluginError
from grader.base.faults import describe
from grader.base.watchdog import within_time
from grader.base.words import capital
from grader.puzzle.clauses import Constraint
from grader.puzzle.layout import Layout
from grader.rules.constraints.diagram import Reader
from grader.rules.constraints.pairings import Allows

MAX_FILLINGS = 600_000  # to tabulate: six cells of nine digits
MAX_SECONDS = 10.0  # to try them all
_MOST_FILLINGS_ASKED = 1_000  # a longer clue rules nothing out until so few are left

Test = Callable[..., object]
Table = bytes  # 1 or 0 for each way to fill some cells, in the order of counting
Result = TypeVar("Result")


class ClueCell(NamedTuple):
    """A cell as a plugin's rule sees it. All three count from 1; `box` is 0 where there is none."""

    row: int
    column: int
    box: int

    def __str__(self) -> str:
        return f"r{self.row}c{self.column}"


@lru_cache(maxsize=8)
def clue_cells(layout: Layout) -> list[ClueCell]:
    boxes = [house for house in layout.houses if house.kind == "box"]
    box_of: dict[Cell, int] = {cell: n for n, box in enumerate(boxes, 1) for cell in box.cells}
    spots = enumerate(layout.positions)
    return [ClueCell(row + 1, column + 1, box_of.get(cell, 0)) for cell, (row, column) in spots]


@frozen(cache_hash=True)
class BoundTest:
    """A rule's function, with the keywords that one run of cells gives it."""

    key: str
    test: Test
    keywords: tuple[tuple[str, Any], ...]

    def holds(self, digits: Sequence[Digit]) -> bool:
        """Raises PluginError. The function may never return, so call this `within_time`."""
        return self.asked(digits, _truth)

    def answers(self, fillings: Sequence[Sequence[Digit]]) -> Table:
        """As `holds` for each, which is slower and so is used only to name a fault."""
        with suppress(Exception, SystemExit):
            answers = list(starmap(partial(self.test, **dict(self.keywords)), fillings))
            if set(answers) <= {True, False}:
                return bytes(map(bool, answers))
        return bytes(map(self.holds, fillings))

    def asked(self, digits: Sequence[Digit], read: Callable[[object], Result]) -> Result:
        try:
            return read(self.test(*digits, **dict(self.keywords)))
        except (Exception, SystemExit) as error:
            fault = f"failed on the digits {tuple(digits)}: {describe(error)}"
            raise PluginError(f"{self}, {fault}") from None

    def __str__(self) -> str:
        origin = getattr(getattr(self.test, "__code__", None), "co_filename", "that declares it")
        return f"the rule {self.key}, of the plugin {origin}"


def _truth(answer: object) -> bool:
    if answer not in (True, False):
        raise PluginError(f"it returned {answer!r:.40}, not True or False")
    return bool(answer)


@lru_cache(maxsize=256)
def table_of(bound: BoundTest, width: int, size: int) -> Table:
    """Empty if it would be too large. Raises InputError if the function is at fault."""
    fits = size**width <= MAX_FILLINGS
    fillings: Iterable[Sequence[Digit]] = product(range(1, size + 1), repeat=width)
    if not fits:  # one try shows most slips while the clue's line is still known
        fillings = [[place % size + 1 for place in range(width)]]
    try:
        with time_limit(MAX_SECONDS):
            table = within_time(lambda: bytes(map(bound.holds, fillings)))
    except OutOfTimeError:
        if time_left() < 0:
            raise
        raise InputError(f"{bound}, was still running after {MAX_SECONDS:g} s") from None
    except PluginError as error:
        raise InputError(str(error)) from None
    return table if fits else b""


@frozen(cache_hash=True)
class Lookup(Reader):
    """Its state is the part of the table that the digits so far lead to."""

    start: Table = field(repr=False)
    size: int

    def __call__(self, state: Table, digit: Digit) -> Table | None:
        length = len(state) // self.size
        return part if 1 in (part := state[(digit - 1) * length : digit * length]) else None


@lru_cache(maxsize=64)
def pairs_allowed(table: Table, size: int) -> Allows:
    return lambda first, second: bool(table[(first - 1) * size + second - 1])


@frozen(cache_hash=True)
class Asking(Constraint):
    """Asks the function about the fillings that are left, once those are few."""

    needs: str
    path: tuple[int, ...]  # places in `cells`, which may recur
    bound: BoundTest

    def narrow(self, options: Sequence[DigitSet]) -> Sequence[DigitSet]:
        if prod(digits.bit_count() for digits in options) > _MOST_FILLINGS_ASKED:
            return options
        return _narrowed[self.bound, self.path, tuple(options)]

    def demand(self, layout: Layout) -> str:
        return f"{capital(self.name)} needs {self.needs}."


def _narrow(
    bound: BoundTest, path: tuple[int, ...], options: tuple[DigitSet, ...]
) -> list[DigitSet]:
    fillings = list(product(*map(digits_in, options)))
    walks = fillings if len(path) == len(options) else list(map(itemgetter(*path), fillings))
    fitting = list(compress(fillings, bound.answers(walks)))
    return [bitset(set(digits)) for digits in zip(*fitting, strict=True)] or [0] * len(options)


_narrowed = Memo[tuple[BoundTest, tuple[int, ...], tuple[DigitSet, ...]], list[DigitSet]](
    lambda key: within_time(lambda: _narrow(*key))
)
