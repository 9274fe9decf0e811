"""Any reason as nested plain data, by what the types of its fields say that they hold."""

import re
from collections.abc import Callable
from functools import cache
from itertools import repeat
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import attrs

from grader.base.bits import Candidate, Truth, each, lowest
from grader.board.board import Board
from grader.board.finding import Proof
from grader.board.position import Position
from grader.puzzle.layout import House

Data = dict[str, Any]


def as_data(reason: Any, board: Board) -> Data:
    """Its `kind`, and each field, less any function or position: those only help to tell it."""
    if isinstance(reason, Proof):
        return {"kind": "words", "text": str(reason.text)}
    kind, hints = _described(reason.__class__)
    fields = ((name, getattr(reason, name), hint) for name, hint in hints.items())
    return {"kind": kind} | {
        "type" if name == "kind" else name: _written(value, hint, board)
        for name, value, hint in fields
        if not (callable(value) or isinstance(value, Position))
    }


@cache
def _described(kind: type) -> tuple[str, dict[str, Any]]:
    name = re.sub(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])", "-", kind.__name__)
    hints = get_type_hints(kind, include_extras=True)
    if attrs.has(kind):  # before Python 3.14, a cached property passes for a field
        hints = {own.name: hints[own.name] for own in attrs.fields(kind)}
    return name.strip("_").lower(), hints


def _written(value: Any, hint: Any, board: Board) -> Any:
    if isinstance(value, House):
        return value.name
    if value is None or isinstance(value, bool | str | float):
        return value
    if isinstance(value, int):
        labels = (
            own.__metadata__[0] for own in (hint, *get_args(hint)) if get_origin(own) is Annotated
        )
        return _WRITERS.get(next(labels, ""), lambda _, number: int(number))(board, value)
    if isinstance(value, tuple | list | frozenset) and not hasattr(value, "_fields"):
        hints = [own for own in get_args(hint) if own is not ...] or [None]
        pairs = zip(value, hints if len(hints) > 1 else repeat(hints[0]), strict=False)
        return [_written(item, own, board) for item, own in pairs]
    return as_data(value, board)


def _candidate(board: Board, candidate: Candidate) -> Data:
    cell, digit = board.cell_and_digit(candidate)
    return {"cell": board.names.cell(cell), "digit": digit}


def _truth(board: Board, truth: Truth) -> Data:
    if house := board.house_of(truth):
        return {"house": house.name, "digit": board.digit_of(lowest(board.truths[truth]))}
    return {"cell": board.names.cell(truth)}


_WRITERS: dict[str, Callable[[Board, int], object]] = {
    "cell": lambda board, cell: board.names.cell(cell),
    "cells": lambda board, cells: [board.names.cell(cell) for cell in each(abs(cells))],
    "digits": lambda _, digits: each(abs(digits)),
    "candidate": _candidate,
    "candidates": lambda board, own: [_candidate(board, c) for c in each(abs(own))],
    "truth": _truth,
}
