import csv
import json
from itertools import islice

import pytest
from attrs import evolve

import grader
from grader import Grid, Puzzle
from grader.base.clock import OutOfTimeError, time_limit
from grader.board.position import ContradictionError
from grader.puzzle.layout import Layout
from grader.readers.setters.links import read_link
from grader.reports.grading import written
from grader.search import solutions as module
from grader.search.solutions import OverBudgetError, first_two, solutions
from tests import oracle
from tests.random_rules import random_puzzle
from tests.support import backtrack, classic, random_minimal


def grids(puzzle, most=None):
    try:
        grid = Grid.start(puzzle)
    except ContradictionError:
        return []
    return [written(grid.board, solution) for solution in islice(solutions(grid), most)]


def loosened(seed, fewer):
    puzzle, _ = random_minimal(seed)
    gone = [cell for cell, digit in enumerate(puzzle.givens) if digit][:fewer]
    return evolve(puzzle, givens=tuple(d * (c not in gone) for c, d in enumerate(puzzle.givens)))


@pytest.mark.parametrize("patience", [1, 150])
@pytest.mark.parametrize("seed", range(3))
def test_each_solution_comes_once_however_often_it_restarts(seed, patience, monkeypatch):
    monkeypatch.setattr(module, "_FIRST_PATIENCE", patience)
    puzzle = loosened(seed, 2)
    assert sorted(grids(puzzle)) == sorted(map(puzzle.layout.written, backtrack(puzzle.givens)))


@pytest.mark.parametrize("seed", range(30))
def test_random_rules_agree_with_the_oracle(seed):
    puzzle, expected = random_puzzle(seed)
    found = grids(puzzle, 3)
    if len(expected) < 2:
        assert found == [puzzle.layout.written(digits) for digits in expected]
    else:
        assert len(set(found)) == len(found) > 1
        for text in found:
            digits = tuple(puzzle.layout.symbols.index(symbol) + 1 for symbol in text)
            assert oracle.solutions(evolve(puzzle, givens=digits), limit=1)


SAMURAI = Layout(9, origins=((0, 0), (0, 12), (6, 6), (12, 0), (12, 12)))


@pytest.mark.parametrize("layout", [*map(Layout, (4, 7, 12, 16, 25)), SAMURAI])
def test_an_empty_grid_has_many(layout):
    first, second = grids(Puzzle(layout, (0,) * len(layout.cells)), 2)
    assert first != second
    for house in layout.houses:
        assert {second[cell] for cell in house.cells} == set(layout.symbols)


def test_a_budget_and_a_time_limit_each_stop_it():
    grid = Grid.start(classic("." * 81))
    with pytest.raises(OverBudgetError):
        first_two(grid, 5)
    assert len(first_two(grid, 200)) == 2
    with time_limit(-1), pytest.raises(OutOfTimeError):
        first_two(grid)


def test_a_budget_goes_as_far_whatever_has_been_cached():
    def reach(grid):
        found = []
        with pytest.raises(OverBudgetError):
            found.extend(solutions(grid, 1500))
        return found

    (puzzle,) = grader.read("." * 81, rules="anti-king")
    grid = Grid.start(puzzle)
    assert reach(grid) == reach(grid) != []


def test_awkward_grids(reference):
    with (reference / "awkward.csv").open() as file:
        for row in csv.DictReader(file):
            (puzzle,) = grader.read(row["puzzle"], rules=row["rules"])
            found = grids(puzzle, 2)
            assert ("none", "one", "many")[len(found)] == row["solutions"], row["note"]
            assert not row["solution"] or found == [row["solution"]]


def test_published_variants(reference):
    rows = list(map(json.loads, (reference / "variants.jsonl").read_text().splitlines()[::5]))
    confirmed = 0
    for row in rows:
        grid = Grid.start(read_link(f"https://f-puzzles.com/?load={row['fpuzzles']}"))
        try:
            found = first_two(grid, 2_000)
        except OverBudgetError:
            continue
        assert [written(grid.board, solution) for solution in found] == [row["solution"]]
        confirmed += 1
    assert confirmed > len(rows) / 2


def test_a_budget_grows_with_the_board():
    assert len(first_two(Grid.start(classic("." * 625)), 2_000)) == 2
