"""How a strategy is declared, by us and by anyone else."""

import inspect
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from attrs import field, frozen

from grader.base.errors import PluginError
from grader.board.board import Board
from grader.board.finding import Findings

Search = Callable[..., Findings]
AnySearch = TypeVar("AnySearch", bound=Search)

MAX_RATING = 100
_NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_DECLARED = "__sudoku_strategies__"


@frozen(eq=False)
class Strategy:
    """A named search for steps."""

    name: str
    search: Search
    lesson: str
    rating: float | None = None
    trial: bool = False
    assumes_unique: bool = False
    costly: bool = False
    exhaustive: bool = False
    routine: bool = False
    options: Mapping[str, Any] = field(factory=dict)
    applies_to: Callable[[Board], object] | None = None
    origin: str = ""  # the plugin that it came from; empty for the built-in ones


def strategy(
    name: str,
    *,
    rating: float | None = None,
    lesson: str | None = None,
    trial: bool = False,
    assumes_unique: bool = False,
    costly: bool = False,
    exhaustive: bool = False,
    routine: bool = False,
    options: Mapping[str, Any] | None = None,
    applies_to: Callable[[Board], object] | None = None,
) -> Callable[[AnySearch], AnySearch]:
    """Declares a function that takes a Grid and yields every step that it sees there.

    Stack several declarations, with different `options`, to serve a family with one function.

    Args:
        name: lower-case words joined by hyphens.
        rating: its place in any scale that does not list it.
        lesson: what `strategies show` teaches; by default the function's docstring.
        trial: it assumes a candidate and follows branches, which people call guessing.
        assumes_unique: it is sound only on a puzzle with one solution.
        costly: it is slow enough that the puzzle should first be checked for a solution.
        routine: its steps are bookkeeping, so a run of them is shown folded, with the singles.
        exhaustive: it searches until it has a step, so it runs only if there is one solution.
        options: keyword arguments for the function. A scale may add to them.
        applies_to: asked once for each board; if it answers no, the strategy is not run there.
    """
    if not isinstance(name, str):
        raise PluginError('a strategy needs a name: write @strategy("its-name", rating=...)')
    check_name(name)
    if rating is not None and not (isinstance(rating, int | float) and 0 < rating <= MAX_RATING):
        raise PluginError(f"the rating of {name} must be a number above 0, up to {MAX_RATING}")

    def declare(search: AnySearch) -> AnySearch:
        text = inspect.cleandoc(lesson or search.__doc__ or "")
        flags = trial, assumes_unique, costly, exhaustive, routine
        new = Strategy(name, search, text, rating, *flags, options or {}, applies_to)
        setattr(search, _DECLARED, (new, *declared_by(search)))
        return search

    return declare


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise PluginError(f"{name!r} is no strategy name: use lower-case words joined by hyphens")


def declared_by(function: object) -> tuple[Strategy, ...]:
    return getattr(function, _DECLARED, ()) if inspect.isroutine(function) else ()
