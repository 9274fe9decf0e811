"""`grader.rule`: a setter's own rule, from a function of some digits.

The function is tabulated when a puzzle is read. From then on the rule is plain data, so a worker
needs no copy of the code, and no solve can be spoilt by it.
"""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations, product
from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeVar, get_args

from attrs import astuple, field, frozen

from grader.base.bits import Cell, Digit
from grader.base.clock import OutOfTimeError, time_limit
from grader.base.errors import InputError, PluginError
from grader.base.faults import describe
from grader.base.watchdog import within_time
from grader.base.words import quoted, unknown
from grader.base.yamlnodes import Node
from grader.puzzle.clauses import Clause, briefly
from grader.puzzle.layout import Layout
from grader.puzzle.rule import Rule
from grader.puzzle.shapes import Outline, Shape
from grader.rules.clue import Clue
from grader.rules.constraints.diagram import Reader
from grader.rules.constraints.machine import Machine
from grader.rules.constraints.pairings import Allows, related
from grader.rules.geometry import directed
from grader.rules.kinds import PLUGGED
from grader.rules.named import variants
from grader.rules.notation import cells_text, path_text, read_cells, read_number, read_path, sides
from grader.rules.registry import RULES

MAX_FILLINGS = 600_000  # six cells of nine digits
MAX_SECONDS = 10.0  # to try them all

Test = Callable[..., object]
AnyTest = TypeVar("AnyTest", bound=Test)
Over = Literal["line", "all-pairs", "cells", "borders"]
Table = bytes  # 1 or 0 for each way to fill some cells, in the order of counting

_DECLARED = "__sudoku_rule__"
_tests: dict[str, Test] = {}


class Declared(NamedTuple):
    key: str
    statement: str
    over: Over
    width: int | None  # how many digits the function takes, unless it takes any number
    keywords: frozenset[str]
    tag: str


def rule(
    key: str, *, over: Over = "line", statement: str | None = None, tag: str | None = None
) -> Callable[[AnyTest], AnyTest]:
    """Declares a rule, by a function that takes some digits and says whether they obey it.

    The function may also take the keywords `value`, the number after a clue's `=`, and `size`.

    Args:
        key: its name in puzzle files: lower-case words joined by hyphens.
        over: which digits the function is given. `line`: each run of as many successive cells of
            a line as it takes. `all-pairs`: each two cells of a line. `cells`: all of a clue's
            cells, as listed. `borders`: each two cells of the grid that share a side. A function
            of one digit is given each of a clue's cells.
        statement: the rule for a solver to read; by default the function's docstring.
        tag: a few letters that mark its clues in a drawing; by default the key's initials.
    """
    if not isinstance(key, str) or not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", key):
        raise PluginError('a rule needs a key of lower-case words, as in @rule("odd-sums")')
    if key in RULES or key in variants():
        raise PluginError(f"the rule {key} takes the name of a built-in rule")
    if over not in get_args(Over):
        raise PluginError(f"the rule {key} has an {unknown('over', str(over), get_args(Over))}")

    def declare(test: AnyTest) -> AnyTest:
        parameters = inspect.signature(test).parameters.values()
        kinds = [own.kind for own in parameters]
        keywords = frozenset(own.name for own in parameters if own.kind is own.KEYWORD_ONLY)
        width = None if inspect.Parameter.VAR_POSITIONAL in kinds else len(kinds) - len(keywords)
        if width == 0 or (over in ("all-pairs", "borders") and width != 2):
            raise PluginError(f"the function of the rule {key} must take two digits")
        if not keywords <= {"size"} | ({"value"} if over != "borders" else set()):
            raise PluginError(f"the rule {key} takes a keyword that it cannot be given")
        words = " ".join(str(statement or test.__doc__ or f"The {key} rule applies.").split())
        letters = str(tag or "".join(word[0] for word in key.split("-")).upper())[:4]
        form = "cells" if width == 1 else over
        setattr(test, _DECLARED, Declared(key, words, form, width, keywords, letters))
        plug_in(test)
        return test

    return declare


def plug_in(test: Test) -> str:
    """Makes a declared rule the one that its key stands for, and gives the key."""
    declared: Declared = getattr(test, _DECLARED)
    PLUGGED[declared.key], _tests[declared.key] = _kind(declared), test
    return declared.key


@lru_cache(maxsize=64)
def _table(test: Test, width: int, size: int, value: int | None) -> Table:
    declared: Declared = getattr(test, _DECLARED)
    keywords = {name: {"size": size, "value": value}[name] for name in declared.keywords}
    if size**width > MAX_FILLINGS:
        raise InputError(
            f"the rule {declared.key} cannot take {width} cells at once: the limit is"
            f" {MAX_FILLINGS:,} ways to fill them"
        )
    digits: tuple[Digit, ...] = ()

    def answers() -> Iterator[bool]:
        nonlocal digits
        for digits in product(range(1, size + 1), repeat=width):
            if (answer := test(*digits, **keywords)) not in (True, False):
                raise PluginError(f"it returned {answer!r:.40}, not True or False")
            yield bool(answer)

    try:
        with time_limit(MAX_SECONDS):
            return within_time(lambda: bytes(answers()))
    except OutOfTimeError:
        fault = f"was still running after {MAX_SECONDS:g} s"
    except (Exception, SystemExit) as error:
        fault = f"failed on the digits {digits}: {describe(error)}"
    origin = getattr(getattr(test, "__code__", None), "co_filename", "that declares it")
    raise InputError(f"the rule {declared.key}, of the plugin {origin}, {fault}")


@frozen(cache_hash=True)
class _Lookup(Reader):
    """Its state is the part of the table that the digits so far lead to."""

    start: Table = field(repr=False)
    size: int

    def __call__(self, state: Table, digit: Digit) -> Table | None:
        length = len(state) // self.size
        return part if 1 in (part := state[(digit - 1) * length : digit * length]) else None


@lru_cache(maxsize=64)
def _allows(table: Table, size: int) -> Allows:
    return lambda first, second: bool(table[(first - 1) * size + second - 1])


class _Plugged(Rule):
    __slots__ = ()

    declared: ClassVar[Declared]
    table: Table

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self.declared, astuple(self, recurse=False))  # type: ignore[arg-type]

    def _over(
        self, runs: Iterable[tuple[Cell, ...]], name: str, layout: Layout
    ) -> Iterator[Clause]:
        for run in runs:
            if len(run) == 2:
                yield related(name, "pairing", run, _allows(self.table, layout.size), layout)
            else:
                words = quoted(self.declared.statement.rstrip("."), 120)
                needs = f"{briefly(run, layout)} to obey its rule, {words}"
                yield Machine.along(run, layout, name, needs, _Lookup(self.table, layout.size))


@frozen
class _OnBorders(_Plugged):
    table: Table = field(repr=False)

    @property
    def statement(self) -> str:
        return self.declared.statement

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        return self._over(layout.borders, f"the {self.key} rule", layout)

    @classmethod
    def read(cls, node: Node, layout: Layout) -> list[Self]:
        return [cls(_table(_tests[cls.key], 2, layout.size, None))] if node.flag() else []


@frozen
class _OnCells(Clue, _Plugged):
    value: int | None
    table: Table = field(repr=False)

    may_revisit = True

    @property
    def statement(self) -> str:
        _, words, over, *_, tag = self.declared
        look = f"cage marked {tag}" if over == "cells" else f"line tagged {tag}, from its dot"
        return f"A {look}: {words}"

    def most_cells(self, layout: Layout) -> int:
        is_fixed = self.declared.over == "cells" and self.fewest_cells > 1
        return self.fewest_cells if is_fixed else super().most_cells(layout)

    def name(self, layout: Layout) -> str:
        number = "" if self.value is None else f" ({self.value})"
        return f"the {self.noun}{number} at {layout.names[self.cells[0]]}"

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        cells, width = self.cells, self.declared.width or len(self.cells)
        runs: Iterable[tuple[Cell, ...]] = combinations(cells, 2)
        if self.declared.over != "all-pairs":
            runs = (cells[start : start + width] for start in range(len(cells) - width + 1))
        return self._over(runs, self.name(layout), layout)

    def shapes(self, layout: Layout) -> list[Shape]:
        tag = self.declared.tag + ("" if self.value is None else str(self.value))
        if self.declared.over == "cells":
            return [Outline(self.cells, tag)]
        return directed(self.points(layout), "orange", tag, 0.08)

    @classmethod
    def parse(cls, text: str, layout: Layout) -> Self:
        numbered = "value" in cls.declared.keywords
        place, number = sides(text, cls.example, optional=not numbered)
        if number and not numbered:
            raise InputError(f"the rule {cls.key} takes no number after =")
        cells = (read_cells if cls.declared.over == "cells" else read_path)(place, layout)
        value, width = read_number(number) if number else None, cls.declared.width or len(cells)
        return cls(cells, value, _table(_tests[cls.key], width, layout.size, value))

    def text(self, layout: Layout) -> str:
        place = (cells_text if self.declared.over == "cells" else path_text)(self.cells, layout)
        return place if self.value is None else f"{place} = {self.value}"


@cache
def _kind(declared: Declared) -> type[Rule]:
    traits = {
        "__slots__": (),
        "key": declared.key,
        "declared": declared,
        "noun": f"{declared.key} clue",
        "example": "r1c1 r1c2" + " = 6" * ("value" in declared.keywords),
        "fewest_cells": declared.width or 1,
        "may_stand_alone": declared.width == 1,
    }
    return type(declared.key, (_OnBorders if declared.over == "borders" else _OnCells,), traits)


def _restored(declared: Declared, values: tuple[object, ...]) -> Rule:
    return _kind(declared)(*values)
