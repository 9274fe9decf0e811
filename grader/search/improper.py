"""Says why a puzzle has no solution, or more than one."""

from itertools import combinations

from grader.base.bits import CandidateSet
from grader.board.board import Board, board_for
from grader.puzzle.puzzle import Puzzle


def why_no_solution(puzzle: Puzzle) -> str:
    """Names the givens that clash."""
    board = board_for(puzzle.layout, puzzle.rules)
    givens = [board.candidate(cell, digit) for cell, digit in enumerate(puzzle.givens) if digit]
    for first, second in combinations(givens, 2):
        if board.conflicts[first] >> second & 1 and (bond := board.bond(first, second)):
            pair = f"{board.names.candidate(first)} and {board.names.candidate(second)}"
            return f"no solution: the givens {pair} clash in {bond.name}"
    return "no solution: the givens cannot all be right"


def why_many_solutions(board: Board, first: CandidateSet, second: CandidateSet) -> str:
    """Says where two solutions differ."""
    cells = board.cells_in(first ^ second)
    return f"more than one solution: two of them differ in {board.names.cells(cells)}"
