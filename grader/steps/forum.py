"""A step in one line, as forums write it."""

from grader.board.eureka import compact, compact_cells, compact_groups
from grader.steps.logged import LoggedStep


def forum_line(step: LoggedStep) -> str:
    """xy-wing: (2=5)r3c1-(5=6)r7c1-(6=2)r7c6 => -2 r3c6"""
    board, proof = step.grid.board, step.proof
    results = [f"{cells}={digit}" for digit, cells in compact_groups(board, step.places)]
    results += [f"-{digits} {cells}" for digits, cells in compact_groups(board, step.removes)]
    results += [fact.said(board) for fact in step.learns]
    name, result = step.technique.name, ", ".join(results)
    if step.is_single:
        return f"{name}: {result}"
    pattern = proof.shorthand or proof.notation or compact(board, proof.pattern)
    pattern = pattern or compact_cells(board, step.cells)
    return f"{name}: {pattern} => {result}" if pattern else f"{name} => {result}"
