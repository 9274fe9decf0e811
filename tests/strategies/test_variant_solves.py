"""The variant strategies on whole puzzles, on random positions, and on large boards."""

import json
import random
from contextlib import suppress
from functools import cache

import pytest
from attrs import evolve

import grader
from grader import Grid, Puzzle
from grader.base.bits import bitset, each, lowest, union
from grader.base.catalog import catalog_files
from grader.board.position import ContradictionError
from grader.puzzle.layout import shared_layout
from grader.readers.setters.links import read_link
from grader.rules.cages.killer import Cage
from grader.rules.outside.sandwiches import SandwichSum
from grader.solving.solver import Solve
from tests.random_rules import random_puzzle
from tests.support import assert_sound, ladder, solved

SAMPLES = ["killer", "arrows", "thermometers", "renbans", "whispers", "kropki", "sandwiches"]
FAMILIES = {"clues", "lines", "parity", "sums"}


@cache
def techniques():
    """Less the rungs that only cut another short, and long chains, which would take minutes."""
    return [
        t
        for t in ladder()
        if t.strategy.search.__module__.split(".")[2] in FAMILIES or t.name == "law-of-leftovers"
        if "most_work" not in dict(t.rung.options) and t.name != "clue-chain"
    ]


def sample(name):
    return next(iter(grader.read(catalog_files("puzzles")[name])))


def seen(grid):
    return [(t, finding) for t in techniques() for finding in t.search(grid) if finding]


def thinned(grid, true, chance):
    """A position that keeps the true candidates, places some, and has lost some false ones."""
    grid = grid.after(bitset(c for c in each(true & grid.live) if chance.random() < 0.15))
    return grid.after(removes=bitset(c for c in each(grid.live & ~true) if chance.random() < 0.3))


@pytest.mark.parametrize("seed", range(60))
def test_every_finding_in_a_random_position_is_sound(seed):
    puzzle, solutions = random_puzzle(seed)
    for solution in solutions[:1]:
        start = Grid.start(evolve(puzzle, givens=(0,) * len(solution)))
        true = bitset(start.board.candidate(*mark) for mark in enumerate(solution))
        grid = thinned(start, true, random.Random(seed))
        found = [finding for _, finding in seen(grid)]
        assert not union(f.removes for f in found) & true
        assert not union(f.places for f in found) & ~true
        for finding in found[:: 1 + len(found) // 60]:
            assert_sound(grid, finding, solution)


@pytest.mark.parametrize("name", [*SAMPLES, "jigsaw", "quadruples", "between-lines", "windoku"])
def test_a_position_with_no_solution_still_gets_whole_proofs(name):
    chance, grid = random.Random(name), Grid.start(sample(name))
    for candidate in chance.sample(each(grid.live), 30):
        with suppress(ContradictionError):
            grid = grid.after(1 << candidate & grid.live)
    found = [finding for _, finding in seen(grid)]
    assert found
    for finding in found[:: 1 + len(found) // 200]:
        effect = finding.places | finding.removes
        assert effect and effect & grid.live == effect
        assert finding.proof().text.endswith((".", ":"))


@pytest.mark.parametrize("name", [*SAMPLES, "jigsaw", "quadruples", "between-lines"])
def test_a_step_rests_only_on_the_truths_that_it_lists(name):
    puzzle = sample(name)
    empty = Grid.start(evolve(puzzle, givens=(0,) * len(puzzle.givens)))
    true = solved(puzzle).grid.possible
    grid = thinned(empty, true, random.Random(name))
    firsts = dict(reversed(seen(grid)))
    assert firsts
    for technique, finding in firsts.items():
        truths = finding.proof().truths
        members = union(grid.board.truths[truth] for truth in truths)
        cells = union(grid.board.in_cell[truth] for truth in truths if truth in grid.board.cells)
        bare = empty.after(grid.placed & cells, members & empty.live & ~grid.possible)
        again = [found for found in technique.search(bare) if found]
        gone = union(found.removes for found in again)
        gone |= union(bare.victims(found.places) for found in again if found.places)
        wanted = (
            finding.removes
            or grid.live & grid.board.in_cell[grid.board.cell_of(lowest(finding.places))]
            ^ finding.places
        )
        assert not wanted & bare.live & ~gone, (technique.name, finding.proof().text)


def test_no_variant_strategy_runs_on_a_classic_board():
    board = Grid.start(Puzzle(shared_layout(9), (0,) * 81)).board
    assert len(techniques()) > 20
    assert not [t.name for t in techniques() if t.strategy.applies_to(board)]


@pytest.mark.parametrize("size", [16, 25])
def test_large_cages_and_sandwiches_are_sound(size):
    side, chance = int(size**0.5), random.Random(size)
    solution = [(r * side + r // side + c) % size + 1 for r in range(size) for c in range(size)]
    pieces = [range(start, start + length) for start, length in ((0, 2), (2, size - 3), (size, 3))]
    rules = [Cage(tuple(cells), sum(solution[cell] for cell in cells)) for cells in pieces]
    line = tuple(range(2 * size, 3 * size))
    start, end = sorted(n for n, cell in enumerate(line) if solution[cell] in (1, size))
    rules.append(SandwichSum(line, sum(solution[cell] for cell in line[start + 1 : end])))
    givens = tuple(
        d if c >= 3 * size and chance.random() < 0.3 else 0 for c, d in enumerate(solution)
    )
    grid = Grid.start(Puzzle(shared_layout(size), givens, tuple(rules)))
    found = seen(grid)
    assert {"cage-combinations", "innies-outies"} <= {technique.name for technique, _ in found}
    for _, finding in found:
        assert_sound(grid, finding, solution)


def test_every_step_on_a_third_of_the_published_puzzles(reference):
    with (reference / "variants.jsonl").open(encoding="utf-8") as lines:
        rows = [row for row in map(json.loads, lines) if row["size"] <= 9][::3]
    finished = 0
    for row in rows:
        solve = Solve(Grid.start(read_link(row["fpuzzles"])), ladder(up_to="hard"))
        while not solve.grid.is_full and solve.advance():
            pass
        for played in solve.rounds:
            for finding in played.findings:
                assert_sound(played.grid, finding, list(map(int, row["solution"])))
        finished += solve.grid.is_full
    assert finished >= len(rows) // 2
