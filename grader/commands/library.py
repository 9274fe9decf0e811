"""Turns request types into the library's functions, with the same arguments and words."""

import inspect
from collections.abc import Callable
from typing import Any, ParamSpec, Protocol, TypeVar

from grader.commands.reading import OnePuzzle, Puzzles, one_entry
from grader.commands.requests import parameters
from grader.puzzle.puzzle import Entry

Options = ParamSpec("Options")
Answer = TypeVar("Answer", covariant=True)
Function = TypeVar("Function", bound=Callable[..., Any])


class AboutPuzzle(Protocol[Answer]):
    @property
    def variants(self) -> tuple[str, ...]: ...

    def answer(self, entry: Entry, /) -> Answer: ...


class _AboutPuzzles(Protocol[Answer]):
    def answer_all(self, puzzles: Puzzles, /) -> Answer: ...


class _Standalone(Protocol[Answer]):
    def answer(self) -> Answer: ...


class _OfPuzzle(Protocol[Options, Answer]):
    def __call__(self, puzzle: OnePuzzle, *a: Options.args, **k: Options.kwargs) -> Answer: ...


class _OfPuzzles(Protocol[Options, Answer]):
    def __call__(self, puzzles: Puzzles, *a: Options.args, **k: Options.kwargs) -> Answer: ...


def of_puzzle(
    name: str, kind: Callable[Options, AboutPuzzle[Answer]]
) -> _OfPuzzle[Options, Answer]:
    def function(puzzle: OnePuzzle, *a: Options.args, **k: Options.kwargs) -> Answer:
        request = kind(*a, **k)
        return request.answer(one_entry(puzzle, request.variants))

    return described(function, kind, name)


def of_puzzles(
    name: str, kind: Callable[Options, _AboutPuzzles[Answer]]
) -> _OfPuzzles[Options, Answer]:
    def function(puzzles: Puzzles, *a: Options.args, **k: Options.kwargs) -> Answer:
        return kind(*a, **k).answer_all(puzzles)

    return described(function, kind, name)


def standalone(
    name: str, kind: Callable[Options, _Standalone[Answer]]
) -> Callable[Options, Answer]:
    def function(*a: Options.args, **k: Options.kwargs) -> Answer:
        return kind(*a, **k).answer()

    return described(function, kind, name)


def described(function: Function, kind: Callable[..., object], name: str) -> Function:
    """The function, as `help` and pickle should know it: with the request's options as its own."""
    own = inspect.signature(function).parameters
    first = [each for each in own.values() if each.kind is each.POSITIONAL_OR_KEYWORD]
    options = [each for each in inspect.signature(kind).parameters.values() if each.name not in own]
    lines = [f"    {each.name}: {each.option.help}" for each in parameters(kind, "library")]
    function.__signature__ = inspect.Signature([*first, *options])  # type: ignore[attr-defined]
    function.__doc__ = "\n".join([inspect.getdoc(kind) or "", "", "Args:", *lines])
    function.__name__ = function.__qualname__ = name
    function.__module__ = kind.__module__
    return function
