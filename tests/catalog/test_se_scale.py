import csv
from functools import cache
from pathlib import Path

import pytest

import grader
from grader import Grid
from grader.base.bits import bitset
from grader.base.catalog import catalog_files
from grader.solving.solver import Solve
from tests.strategies.odd_rules import odd_puzzle
from tests.support import (
    HOUSES_OF,
    assert_sound,
    backtrack,
    classic,
    findings,
    ladder,
    random_minimal,
    solved,
)

PATTERNS = [
    ("direct-pointing", {}),
    ("direct-claiming", {}),
    ("direct-hidden-pair", {}),
    ("direct-hidden-triple", {}),
    ("unique-rectangle", {}),
    ("unique-rectangle", {"strict": True}),
    ("unique-loop", {}),
    ("hidden-rectangle", {}),
    ("bug", {"several_cells": True}),
    ("aligned-pair-exclusion", {}),
]
CHAINS = ["x-chain", "xy-chain", "aic"]
TRIALS = ["nishio", "forcing-chain", "dynamic-chain", "dynamic-chain-plus"]


def sample(reference, name, every):
    with (reference / name).open() as file:
        return list(csv.DictReader(file))[::every]


@cache
def positions():
    """Along the solves of classics, of puzzles under odd rules, and of the catalog's examples."""
    puzzles = [make(seed) for make in (random_minimal, odd_puzzle) for seed in range(16)]
    examples = [next(grader.read(catalog_files("examples")[name])) for name in dict(PATTERNS)]
    puzzles += [(example, next(backtrack(example.givens))) for example in examples]
    return [
        *((Grid.played(example), known) for example, known in puzzles[-len(examples) :]),
        *(
            (played.grid, solution)
            for puzzle, solution in puzzles
            for played in solved(puzzle, scale="se", up_to="aic").rounds
        ),
    ]


@pytest.mark.parametrize(("name", "options"), PATTERNS)
def test_every_pattern_in_sight_is_sound(name, options):
    count = 0
    for grid, solution in positions():
        for found in findings(name, grid, **options):
            assert_sound(grid, found, solution)
            count += 1
    assert count


@pytest.mark.parametrize("make", [random_minimal, odd_puzzle])
@pytest.mark.parametrize("name", [*CHAINS, *TRIALS, "aligned-triple-exclusion"])
def test_every_search_is_sound(make, name):
    options = {"sizing": "explainer"} if name in CHAINS + TRIALS else {}
    count = 0
    for puzzle, solution in map(make, range(2 if "dynamic" in name else 6)):
        rounds = solved(puzzle, scale="se", up_to="claiming").rounds
        grid = rounds[len(rounds) // 2].grid if rounds else Grid.start(puzzle)
        for found in findings(name, grid, **options):
            assert_sound(grid, found, solution)
            count += 1
    assert count


@pytest.mark.parametrize(("name", "every"), [("classic-random.csv", 30), ("classic-hard.csv", 45)])
def test_ratings_are_sudoku_explainers(reference, name, every):
    for row in sample(reference, name, every):
        report = grader.grade(classic(row["puzzle"]), scale="se")
        assert (report.rating, report.solution) == (float(row["se_rating"]), row["solution"])


@pytest.mark.parametrize("part", range(4))
def test_ratings_of_every_level_are_sudoku_explainers(part):
    """200 rows of classic-random.csv, so that this runs without the reference data."""
    with Path(__file__).with_name("se_ratings.csv").open() as file:
        rows = list(csv.DictReader(file))[part::4]
    ratings = [grader.grade(row["puzzle"], scale="se", timeout=None).rating for row in rows]
    assert ratings == [float(row["se_rating"]) for row in rows] != []


def marked(candidates):
    """A lone candidate counts as placed once no cell that sees it still has its digit."""
    cells = [candidates[n : n + 9].replace(".", "") for n in range(0, 729, 9)]

    def is_placed(cell):
        peers = (c for c in range(81) if c != cell and set(HOUSES_OF[c]) & set(HOUSES_OF[cell]))
        return len(cells[cell]) == 1 and not any(cells[cell] in cells[peer] for peer in peers)

    grid = Grid.start(classic("".join(cells[c] if is_placed(c) else "." for c in range(81))))
    kept = bitset(grid.board.candidate(c, int(d)) for c in range(81) for d in cells[c])
    return grid.after(removes=grid.live & ~kept)


def test_steps_are_rated_as_sudoku_explainer_rates_them(reference):
    for row in sample(reference, "se-steps.csv", 30):
        chosen = Solve(marked(row["candidates"]), ladder(scale="se")).next_round()
        assert chosen.rating == float(row["se_rating"]), row["se_step"]


def test_it_has_the_variant_strategies_of_the_standard_scale():
    board = Grid.start(classic("." * 81)).board

    def for_variants(scale):
        return {t.name for t in ladder(scale=scale) if not t.suits(board)}

    assert for_variants("se") == for_variants("standard") != set()
