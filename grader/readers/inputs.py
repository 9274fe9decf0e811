"""Opens what a user names as input, and streams its entries."""

import os
import re
import sys
from collections.abc import Iterable, Iterator
from math import isqrt
from pathlib import Path

from grader.base.errors import InputError
from grader.puzzle.layout import shared_layout
from grader.puzzle.puzzle import Entry, Puzzle
from grader.rules.named import check_variants, with_variants

Input = str | os.PathLike[str]

_RUN = re.compile(r"(?<![0-9.])([0-9.]{81}|[0-4.]{16})(?![0-9.])")


def read_inputs(inputs: Iterable[Input], rules: tuple[str, ...] = ()) -> Iterator[Entry]:
    """The entries of files, folders, `-`, puzzle strings and links, in order.

    An input that cannot be opened at all raises InputError at once, before any entry is read.
    """
    check_variants(rules)
    texts = [_text(os.fspath(name)) for name in inputs]
    puzzles = (puzzle for source, text in texts for puzzle in _puzzles(source, text))
    return (with_variants(puzzle, rules) if rules else puzzle for puzzle in puzzles)


def _text(name: str) -> tuple[str, str]:
    if name == "-":
        return "<stdin>", sys.stdin.read()
    if _RUN.fullmatch(name):
        return "<argument>", name
    try:
        return name, Path(name).read_text()
    except OSError as error:
        raise InputError(f"cannot open it: {error.strerror}", name) from None


def _puzzles(source: str, text: str) -> Iterator[Puzzle]:
    for number, line in enumerate(text.splitlines(), 1):
        if run := _RUN.search(line):
            givens = tuple(map(int, run[0].replace(".", "0")))
            yield Puzzle(shared_layout(isqrt(len(givens))), givens, source=source, line=number)
