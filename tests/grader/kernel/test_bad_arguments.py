"""Whatever Python gives the compiled code, it answers or raises. It never ends the process."""

import sys

import pytest

from grader.kernel import COMPILED
from tests.batches import XY_WING, finished

SCRIPT = f"""
from contextlib import suppress
import grader
from grader.kernel.backtracking import Blame, Walk
from grader.kernel.combinations import making, reachable, shared_out
from grader.kernel.narrowers import Narrower, RunNarrower, SumNarrower, balanced
from grader.kernel.branch import Branch
from grader.kernel.choices import choose
from grader.kernel.dlx import DancingLinks, Matrix
from grader.kernel.flat import FlatGrid
from grader.kernel.links import LinkGraph
from grader.kernel.swaps import swaps_cleanly
from grader.toolkit import SinglesIn, net_of

grid = grader.Grid.start(next(grader.read("{XY_WING}")))
board, singles, matrix = grid.board, grid.board.singles, Matrix(grid.board.flat, 0, [])
pair = SumNarrower([(1, [0, 1])], 5)
CALLS = [
    (FlatGrid, board.flat, grid.live, grid.lanes),
    (board.flat.digit_list, grid.live),
    (board.flat.lone_digits, grid.placed),
    (singles.find, grid.lanes),
    (singles.in_sight, grid.singles),
    (singles.given, board.lanes.full, grid.puzzle.givens),
    (singles.after, grid.lanes, 0, 2),
    (swaps_cleanly, board.flat, 6, grid.possible),
    (singles.settle, grid.lanes),
    (singles.play, grid.lanes, [SinglesIn(singles, board.lanes.full)]),
    (SinglesIn, singles, 2),
    (SinglesIn(singles, 2).apply, grid.lanes, grid.singles),
    (LinkGraph, grid.flat),
    (lambda *a: LinkGraph(grid.flat).link_pairs(*a), [6]),
    (lambda *a: LinkGraph(grid.flat).link_nodes(*a), 2, 4, 1),
    (lambda *a: LinkGraph(grid.flat).chains(*a), 1),
    (choose, [6, 6], 2, True),
    (Matrix, board.flat, 0, [((0, 1), pair)]),
    (DancingLinks, matrix, grid.possible),
    (DancingLinks(matrix, grid.possible).keep, grid.possible),
    (Blame, 5),
    (Walk, DancingLinks(matrix, grid.possible), Blame(len(board.truths)), 0),
    (SumNarrower, [(1, [0, 1])], 5),
    (RunNarrower, 3),
    (pair.narrowed, [6, 14]),
    (lambda kept: Narrower(2, lambda _: kept).narrowed([6, 14]), [6, 14]),
    (balanced, [3, 3], 1),
    (reachable, [6, 14, 14]),
    (making, [6, 14, 14], 64),
    (shared_out, [6], [14, 14], 2),
    (net_of(grid).at, grid.options, grid.digit_sets, False),
    (Branch, net_of(grid), True),
]
BAD = [None, "x", 1.5, -1, 10**5, 1 << 9000, [], [None], [-1], [10**6], [[10**6]], [1 << 9000]]
refused = 0
for function, *arguments in CALLS:
    function(*arguments)
    for place in range(len(arguments)):
        for bad in BAD:
            refused += 1
            with suppress(TypeError, ValueError, LookupError, OverflowError, AttributeError):
                function(*arguments[:place], bad, *arguments[place + 1 :])
                refused -= 1
print(refused)
"""


@pytest.mark.skipif(not COMPILED, reason="the kernel is not compiled")
def test_a_bad_argument_raises_an_error():
    code, out, err = finished(SCRIPT, command=[sys.executable, "-c"])
    assert (code, err) == (0, "") and int(out) > 350
