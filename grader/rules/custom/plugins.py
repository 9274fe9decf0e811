"""`grader.rule`: a setter's own rule, from a function of some digits."""

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations
from operator import index
from pathlib import Path
from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeVar, get_args

from attrs import astuple, field, frozen

from grader.base.errors import InputError, PluginError
from grader.base.watchdog import within_time
from grader.base.words import quoted, unknown
from grader.base.yamlnodes import Node
from grader.puzzle.clauses import Clause, briefly
from grader.puzzle.layout import Layout
from grader.puzzle.proposing import Cells, Figure, FullGrid
from grader.puzzle.rule import Rule
from grader.puzzle.shapes import Outline, Shape
from grader.rules.clue import Clue
from grader.rules.constraints.machine import Machine
from grader.rules.constraints.pairings import related
from grader.rules.custom.functions import (
    Asking,
    BoundTest,
    Lookup,
    Table,
    Test,
    clue_cells,
    pairs_allowed,
    table_of,
)
from grader.rules.geometry import directed
from grader.rules.kinds import PLUGGED
from grader.rules.named import variants
from grader.rules.notation import cells_text, path_text, read_cells, read_number, read_path, sides
from grader.rules.registry import RULES

AnyTest = TypeVar("AnyTest", bound=Test)
Over = Literal["line", "all-pairs", "cells", "borders"]

_DECLARED, _PROPOSER = "__sudoku_rule__", "__sudoku_proposer__"
_NUMBERS_TRIED = range(100)  # for a new clue, if the plugin does not work its number out
_LONGEST_PROPOSED = 25
_tests: dict[str, Test] = {}


class Declared(NamedTuple):
    key: str
    statement: str
    over: Over
    width: int | None  # how many digits the function takes, unless it takes any number
    keywords: frozenset[str]
    tag: str
    lengths: tuple[int, int]
    file: str


def rule(
    key: str,
    *,
    over: Over = "line",
    statement: str | None = None,
    tag: str | None = None,
    lengths: tuple[int, int] | None = None,
    propose: Callable[..., int | None] | None = None,
) -> Callable[[AnyTest], AnyTest]:
    """Declares a rule, by a function that takes some digits and says whether they obey it.

    The function may also take the keywords `value`, the number after a clue's `=`; `size`; and
    `cells`, those of its digits, each with a `row`, a `column` and a `box`.

    Args:
        key: its name in puzzle files: lower-case words joined by hyphens.
        over: which digits the function is given. `line`: each run of as many successive cells of
            a line as it takes. `all-pairs`: each two cells of a line. `cells`: all of a clue's
            cells, as listed. `borders`: each two cells of the grid that share a side. A function
            of one digit is given each of a clue's cells.
        statement: the rule for a solver to read; by default the function's docstring.
        tag: a few letters that mark its clues in a drawing; by default the key's initials.
        lengths: the fewest and the most cells of a clue that `generate` makes on a 9x9 grid.
        propose: given all the digits of a new clue, returns its `value`, or None to have no clue
            there. It may take `size` and `cells`. By default, the least value under 100 that holds.
    """
    if not isinstance(key, str) or not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", key):
        raise PluginError('a rule needs a key of lower-case words, as in @rule("odd-sums")')
    if key in RULES or key in variants():
        raise PluginError(f"the rule {key} takes the name of a built-in rule")
    if over not in get_args(Over):
        raise PluginError(f"the rule {key} has an {unknown('over', str(over), get_args(Over))}")

    def declare(test: AnyTest) -> AnyTest:
        kinds = [own.kind for own in inspect.signature(test).parameters.values()]
        keywords = _keywords(test)
        width = None if inspect.Parameter.VAR_POSITIONAL in kinds else len(kinds) - len(keywords)
        if width == 0 or (over in ("all-pairs", "borders") and width != 2):
            raise PluginError(f"the function of the rule {key} must take two digits")
        if not keywords <= {"size", "cells"} | ({"value"} if over != "borders" else set()):
            raise PluginError(f"the rule {key} takes a keyword that it cannot be given")
        if propose is not None and not (callable(propose) and "value" in keywords):
            raise PluginError(f"the rule {key} can propose only a value, by a function of digits")
        words = " ".join(str(statement or test.__doc__ or f"The {key} rule applies.").split())
        letters = str(tag or "".join(word[0] for word in key.split("-")).upper())[:4]
        form = "cells" if width == 1 else over
        span = _lengths(key, form, width, lengths)
        file = getattr(getattr(test, "__code__", None), "co_filename", "")
        setattr(test, _DECLARED, Declared(key, words, form, width, keywords, letters, span, file))
        setattr(test, _PROPOSER, propose)
        plug_in(test)
        return test

    return declare


def _keywords(function: Test) -> frozenset[str]:
    parameters = inspect.signature(function).parameters.values()
    return frozenset(own.name for own in parameters if own.kind is own.KEYWORD_ONLY)


def _lengths(key: str, over: Over, width: int | None, given: object) -> tuple[int, int]:
    """Of the clues that the generator makes."""
    is_fixed = over == "cells" and width
    least, most = width or 2, width if width and is_fixed else _LONGEST_PROPOSED
    match given:
        case None if over == "cells":
            return (least, least) if is_fixed else (2, 4)
        case None:
            return (max(least, 3), max(least, 6)) if width else (3, 4)
        case (int(short), int(long)) if least <= short <= long <= most:
            return short, long
    raise PluginError(f"the lengths of the rule {key} must be a pair within ({least}, {most})")


def plug_in(test: Test) -> str:
    """Makes a declared rule the one that its key stands for, and gives the key."""
    declared: Declared = getattr(test, _DECLARED)
    PLUGGED[declared.key], _tests[declared.key] = _kind(declared), test
    return declared.key


def _test_of(declared: Declared) -> Test:
    if declared.key not in _tests:  # in a worker that was sent a puzzle and no plugins
        try:
            exec(compile(Path(declared.file).read_bytes(), declared.file, "exec"), {})
            return _tests[declared.key]
        except Exception:
            raise PluginError(f"the rule {declared.key} needs its plugin in each process") from None
    return _tests[declared.key]


class _Plugged(Rule):
    __slots__ = ()

    declared: ClassVar[Declared]
    tables: tuple[Table, ...]  # for each run of cells

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (self.declared, astuple(self, recurse=False))  # type: ignore[arg-type]

    @classmethod
    def _bound(
        cls, run: Cells, layout: Layout, value: int | None, test: Test | None = None
    ) -> BoundTest:
        names = sorted(_keywords(test) if test else cls.declared.keywords)
        cells = tuple(clue_cells(layout)[cell] for cell in run) if "cells" in names else ()
        known = {"size": layout.size, "value": value, "cells": cells}
        keywords = tuple((name, known[name]) for name in names if name in known)
        return BoundTest(cls.key, test or _test_of(cls.declared), keywords)

    @classmethod
    def _tables(cls, runs: Sequence[Cells], layout: Layout, value: int | None) -> tuple[Table, ...]:
        return tuple(
            table_of(cls._bound(run, layout, value), len(run), layout.size) for run in runs
        )

    def _over(
        self, runs: Sequence[Cells], name: str, layout: Layout, value: int | None = None
    ) -> Iterator[Clause]:
        for run, table in zip(runs, self.tables, strict=True):
            if len(run) == 2:
                yield related(name, "pairing", run, pairs_allowed(table, layout.size), layout)
                continue
            words = quoted(self.declared.statement.rstrip("."), 120)
            needs = f"{briefly(run, layout)} to obey its rule, {words}"
            if table:
                yield Machine.along(run, layout, name, needs, Lookup(table, layout.size))
            else:
                cells = tuple(dict.fromkeys(run))
                path = tuple(map(cells.index, run))
                yield Asking(name, cells, needs, path, self._bound(run, layout, value))


@frozen
class _OnBorders(_Plugged):
    tables: tuple[Table, ...] = field(repr=False)

    @property
    def statement(self) -> str:
        return self.declared.statement

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        return self._over(layout.borders, f"the {self.key} rule", layout)

    @classmethod
    def read(cls, node: Node, layout: Layout) -> list[Self]:
        return [cls(cls._tables(layout.borders, layout, None))] if node.flag() else []


@frozen
class _OnCells(Clue, _Plugged):
    value: int | None
    tables: tuple[Table, ...] = field(repr=False)
    # With no table to tell two functions of one key apart, a board compiled for one must not
    # serve the other.
    version: int = field(repr=False)

    may_revisit = True

    @property
    def statement(self) -> str:
        over, tag = self.declared.over, self.declared.tag
        look = f"cage marked {tag}" if over == "cells" else f"line tagged {tag}, from its dot"
        return f"A {look}: {self.declared.statement}"

    def most_cells(self, layout: Layout) -> int:
        is_fixed = self.declared.over == "cells" and self.fewest_cells > 1
        return self.fewest_cells if is_fixed else super().most_cells(layout)

    def name(self, layout: Layout) -> str:
        number = "" if self.value is None else f" ({self.value})"
        return f"the {self.noun}{number} at {layout.names[self.cells[0]]}"

    def clauses(self, layout: Layout) -> Iterator[Clause]:
        return self._over(self._runs(self.cells), self.name(layout), layout, self.value)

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
        return cls._made(cells, layout, read_number(number) if number else None)

    def text(self, layout: Layout) -> str:
        place = (cells_text if self.declared.over == "cells" else path_text)(self.cells, layout)
        return place if self.value is None else f"{place} = {self.value}"

    @classmethod
    def drawn_on(cls, cells: Cells, layout: Layout) -> Self | None:
        return None if "value" in cls.declared.keywords else cls._made(cells, layout, None)

    @classmethod
    def propose(cls, cells: Cells, solution: FullGrid) -> Self | None:
        if len(cells) < cls.fewest_cells:
            return None
        values = within_time(lambda: cls._values(cells, solution))
        return cls._made(cells, solution.layout, values[0]) if values else None

    @classmethod
    def may_grow(cls, cells: Cells, solution: FullGrid) -> bool:
        if not cls.declared.width or "value" in cls.declared.keywords:
            return True
        return bool(within_time(lambda: cls._values(cells, solution)))

    @classmethod
    def _values(cls, cells: Cells, solution: FullGrid) -> list[int | None]:
        """A value with which the clue holds, in a list that is empty if there is none."""
        layout, values = solution.layout, list[int | None]([None])
        if proposer := getattr(_test_of(cls.declared), _PROPOSER):
            value = cls._bound(cells, layout, None, proposer).asked(solution.at(cells), _number)
            values = [] if value is None else [value]
        elif "value" in cls.declared.keywords:
            values = list(_NUMBERS_TRIED)
        runs = cls._runs(cells)
        for value in values:
            if all(cls._bound(run, layout, value).holds(solution.at(run)) for run in runs):
                return [value]
        return []

    @classmethod
    def _made(cls, cells: Cells, layout: Layout, value: int | None) -> Self:
        tables = cls._tables(cls._runs(cells), layout, value)
        code = getattr(_test_of(cls.declared), "__code__", None)
        return cls(cells, value, tables, 0 if all(tables) else hash(code))

    @classmethod
    def _runs(cls, cells: Cells) -> list[Cells]:
        if cls.declared.over == "all-pairs":
            return list(combinations(cells, 2))
        width = cls.declared.width or len(cells)
        return [cells[start : start + width] for start in range(len(cells) - width + 1)]


def _number(answer: Any) -> int | None:
    """One that a puzzle file can hold."""
    return None if answer is None or not 0 <= index(answer) < 10**6 else index(answer)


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
    if declared.over == "borders":
        return type(declared.key, (_OnBorders,), traits)
    figure = Figure("cage" if declared.over == "cells" else "line", declared.lengths)
    traits["figure"] = Figure("cell") if declared.width == 1 else figure
    return type(declared.key, (_OnCells,), traits)


def _restored(declared: Declared, values: tuple[object, ...]) -> Rule:
    return _kind(declared)(*values)
