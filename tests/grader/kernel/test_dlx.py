from itertools import combinations

import pytest

from grader.base.bits import bitset, each
from grader.board.board import board_for
from grader.kernel.dlx import DancingLinks, Matrix
from grader.search.cover import columns_of
from tests.random_rules import random_puzzle


def covers(links, weights, chosen=()):
    """Algorithm X with nothing added."""
    column = links.shortest(weights)
    if column is None:
        yield chosen
        return
    for row in links.rows(column):
        links.select(1 << row)
        yield from covers(links, weights, (*chosen, row))
        links.rewind(len(chosen))


@pytest.mark.parametrize(("size", "ways"), [(4, 2), (6, 4), (8, 92)])
def test_queens_need_secondary_columns(size, ways):
    squares = [(r, c) for r in range(size) for c in range(size)]
    rows = [(r, size + c, 2 * size + r + c, 5 * size + r - c) for r, c in squares]
    links = DancingLinks(Matrix(2 * size, 4 * size, rows), (1 << len(rows)) - 1)
    assert len(set(covers(links, [1] * 2 * size))) == ways


def test_rewinding_undoes_selections_and_discards():
    links = DancingLinks(Matrix(3, 0, [(0, 1), (0,), (1, 2), (2,), (1,)]), 0b11111)
    before = [links.rows(column) for column in range(3)]
    links.discard(1 << 3)
    assert links.rows(2) == [2]
    links.select(1 << 1)
    assert links.rows(1) == [2, 4]
    links.rewind(0)
    assert [links.rows(column) for column in range(3)] == before


def test_a_heavy_column_comes_before_a_shorter_one():
    links = DancingLinks(Matrix(2, 0, [(0,), (1,), (1,)]), 0b111)
    assert (links.shortest([1, 1]), links.shortest([1, 3])) == (0, 1)


@pytest.mark.parametrize("seed", range(12))
def test_rows_share_a_column_exactly_when_they_conflict(seed):
    puzzle, _ = random_puzzle(seed)
    board = board_for(puzzle.layout, puzzle.rules)
    columns = list(map(bitset, columns_of(board)))
    for a, b in combinations(each(board.all_candidates), 2):
        assert bool(columns[a] & columns[b]) == bool(board.conflicts[a] >> b & 1)
