import random

import pytest
from attrs import evolve

from grader import Grid, Puzzle
from grader.base.bits import bitset, each, union
from grader.board.board import Board
from grader.board.position import ContradictionError
from grader.kernel.singles import SinglesIn
from grader.puzzle.layout import Layout
from grader.rules.named import with_variants
from tests.support import classic, named, random_minimal, sketch


def empty(layout, *variants):
    return Grid.start(with_variants(Puzzle(layout, (0,) * len(layout.cells)), variants))


def test_classic_geometry():
    board = Board(Layout(9), ())
    assert (len(board.houses), len(board.truths)) == (27, 324)
    assert {peers.bit_count() for peers in board.peers} == {20}
    assert {board.conflicts[c].bit_count() for c in each(board.all_candidates)} == {28}


def test_a_miracle_candidate_rules_out_moves_and_neighbours():
    grid = empty(Layout(9), "miracle")
    board = grid.board
    five = board.candidate(board.layout.cell_named("r3c3"), 5)
    ruled_out = named(grid, board.conflicts[five])
    assert {"5r4c4", "5r5c4", "5r1c4", "4r3c4", "6r2c3"} <= ruled_out
    assert not {"5r5c5", "4r4c4", "7r3c4"} & ruled_out
    knight = board.candidate(board.layout.cell_named("r5c4"), 5)
    assert board.bond(five, knight).name == "the anti-knight rule"


@pytest.mark.parametrize(
    "start",
    [
        empty(Layout(4)),
        empty(Layout(7)),
        empty(Layout(9), "miracle"),
        empty(Layout(6, origins=((0, 0), (4, 3)))),
    ],
)
def test_the_lanes_agree_with_plain_sets(start):
    chance, board = random.Random(1), start.board
    for _ in range(8):
        grid, possible, placed = start, board.all_candidates, 0
        while grid.live:
            candidate = chance.choice(each(grid.forced or grid.live))
            possible &= ~board.conflicts[candidate]
            placed |= 1 << candidate
            left = [truth & possible for truth in board.truths if not truth & placed]
            if not all(left):
                with pytest.raises(ContradictionError):
                    grid.after(1 << candidate)
                break
            grid = grid.after(1 << candidate)
            assert (grid.possible, grid.placed) == (possible, placed)
            assert list(grid.open_truths.values()) == left
            assert grid.forced == union(truth for truth in left if truth.bit_count() == 1)
            assert [s.bit_count() for s in grid.spot_sets if s] == [t.bit_count() for t in left]
            nearly = [h for h in board.houses if [grid.values[c] for c in h.cells].count(0) == 1]
            lanes = board.lanes.of(truth for h in nearly for truth in board.house_truths[h])
            full_houses = SinglesIn(board.singles, board.lanes.full, last_in_house=True)
            assert full_houses.apply(grid.lanes, grid.singles) == grid.singles & lanes


def test_two_placements_that_conflict_are_a_contradiction():
    grid = empty(Layout(9), "anti-knight")
    with pytest.raises(ContradictionError):
        grid.after(bitset([grid.board.candidate(2, 5), grid.board.candidate(13, 5)]))


def test_marks_are_clues_only_when_the_format_says_so():
    marks = (0b110,) + (0b11110,) * 15
    played = classic("." * 16, marks=marks)
    assert Grid.start(played).candidates(0) == {1, 2, 3, 4}
    assert Grid.played(played).candidates(0) == {1, 2}
    assert Grid.start(evolve(played, marks_are_clues=True)).candidates(0) == {1, 2}


def test_readable_views():
    puzzle, _ = random_minimal(0)
    grid = Grid.start(puzzle)
    assert len(grid.cells) == puzzle.givens.count(0)
    for cell in grid.cells:
        assert f"{cell}" == f"r{cell // 9 + 1}c{cell % 9 + 1}"
        seen = {grid.value(other) for other in range(81) if grid.sees(cell, other)}
        assert grid.candidates(cell) == set(range(1, 10)) - seen
        assert [house.kind for house in grid.houses_of(cell)] == ["box", "row", "column"]
    links = [(digit, *link) for digit in grid.digits for link in grid.links(digit)]
    assert links
    for digit, first, second, house in links:
        assert [c for c in grid.cells_of(house) if digit in grid.candidates(c)] == [first, second]


def test_a_step_refuses_what_is_not_on_the_grid():
    grid = sketch({})
    with pytest.raises(ValueError, match="not a digit"):
        grid.step("Swapped.", remove=[(5, 40)])
    with pytest.raises(ValueError, match="not a cell"):
        grid.step("Outside.", remove=[(81, 1)])
