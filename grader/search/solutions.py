"""The solutions of a position, by dancing links."""

from collections.abc import Iterator
from itertools import islice

from grader.base.bits import CandidateSet, bitset, each, union
from grader.base.clock import check_time
from grader.board.position import Position
from grader.search.dlx import DancingLinks


class OverBudgetError(Exception):
    """The search used up its nodes before it could answer."""


def solutions(position: Position, budget: int | None = None) -> Iterator[CandidateSet]:
    """Each solution, as its true candidates. Raises OverBudgetError after `budget` nodes."""
    board = position.board
    candidates = each(position.live)
    columns = {truth: column for column, truth in enumerate(position.open_truths)}
    rows = {c: [columns[truth] for truth in board.truths_of[c]] for c in candidates}
    width = len(columns)
    for candidate in candidates:
        covered = union(board.truths[truth] for truth in board.truths_of[candidate])
        for other in each(board.conflicts[candidate] & position.live & ~covered & -1 << candidate):
            rows[candidate].append(width)
            rows[other].append(width)
            width += 1
    matrix = DancingLinks(len(columns), width - len(columns), rows.values())

    chosen: list[int] = []
    pending: list[list[int]] = []
    nodes = 0
    while True:
        check_time()
        nodes += 1
        if budget is not None and nodes > budget:
            raise OverBudgetError
        places = bitset(candidates[matrix.row_of[node]] for node in chosen)
        choices = matrix.choices()
        if choices is None and position.after(places).meets_constraints():
            yield position.placed | places
        pending.append(choices or [])
        while not pending[-1]:
            pending.pop()
            if not chosen:
                return
            matrix.unselect(chosen.pop())
        chosen.append(pending[-1].pop())
        matrix.select(chosen[-1])


def first_two(position: Position, budget: int | None = None) -> list[CandidateSet]:
    """Up to two solutions, which is enough to tell none, one and many apart."""
    return list(islice(solutions(position, budget), 2))
