"""A step in one line, as forums write it."""

from grader.base.bits import each, union
from grader.board.anchors import names_in
from grader.board.eureka import compact, compact_cells, compact_digits, compact_groups
from grader.steps.logged import LoggedStep

_MOST_CLUES = 3


def forum_line(step: LoggedStep) -> str:
    """xy-wing: (2=5)r3c1-(5=6)r7c1-(6=2)r7c6 => -2 r3c6"""
    board, proof = step.grid.board, step.proof
    results = [f"{cells}={digit}" for digit, cells in compact_groups(board, step.places)]
    results += [f"-{digits} {cells}" for digits, cells in compact_groups(board, step.removes)]
    results += [fact.said(board) for fact in step.learns]
    name, result = step.technique.name, ", ".join(results)
    if step.is_single:
        return f"{name}: {result}"
    pattern = proof.shorthand or proof.notation or _pattern(step)
    return f"{name}: {pattern} => {result}" if pattern else f"{name} => {result}"


def _pattern(step: LoggedStep) -> str:
    """For a reason that has no form of its own: its clues, or its candidates, or its cells."""
    board, proof = step.grid.board, step.proof
    clues = dict.fromkeys(names_in(step.reason_data))
    if 0 < len(clues) <= _MOST_CLUES and not proof.houses:
        return ", ".join(clue.removeprefix("the ") for clue in clues)
    cells = board.cells_in(proof.pattern)
    if cells and any(not cells & ~house.cell_set for house in proof.houses):  # as a subset is
        digits = union(board.digits_at(proof.pattern, cell) for cell in each(cells))
        return f"({compact_digits(board, digits)}){compact_cells(board, cells)}"
    return compact(board, proof.pattern) or compact_cells(board, step.cells)
