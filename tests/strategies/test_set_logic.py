"""The experts' patterns, planted on boards of every kind."""

import random
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache

import pytest
from attrs import evolve

import grader
from benchmarks.patterns import after_basics
from docs.tools.planting import PLANTERS, Plant
from grader import Grid
from grader.base.bits import bitset, each, union
from grader.base.catalog import catalog_files
from grader.base.clock import OutOfTimeError, time_limit
from grader.board.position import ContradictionError
from grader.puzzle.disguise import disguised
from grader.rules.registry import RULES
from grader.search.solutions import first_two
from grader.solving.rounds import easiest_of
from tests.random_rules import GLOBAL_RULES, Setter, random_puzzle
from tests.strategies.patterns import BOARDS, empty
from tests.strategies.patterns import planted as scattered
from tests.strategies.test_patterns import first_effect, shuffle
from tests.support import assert_sound, findings, ladder, random_minimal

NAMES = list(PLANTERS)


def technique(name):
    return next(own for own in ladder() if own.name == name)


def planted(name, puzzle, solution, chance):
    """A position that keeps this solution, and is likely to have the pattern or nearly so."""
    grid = Grid.start(evolve(puzzle, givens=(0,) * len(solution)))
    board, true = grid.board, bitset(grid.board.candidates_of(solution))
    plants = (PLANTERS[name](board, solution, chance) for _ in range(8))
    plant = next(filter(None, plants), Plant())
    share = chance.uniform(0.1, 0.4)
    shares = [share / 4 if plant.scarce >> digit & 1 else share for digit in solution]
    filled = bitset(cell for cell in board.cells if chance.random() < shares[cell]) & ~plant.open
    grid = grid.after(board.in_cells(filled | plant.filled) & true & grid.live)
    gone = bitset(c for c in each(plant.gone) if chance.random() < 0.97)
    gone |= bitset(c for c in each(grid.live & ~true) if chance.random() < share / 2)
    return grid.after(removes=gone & grid.live)


def checked(puzzle, solution, chance):
    """The kinds of reason that the patterns give under these rules, all found sound."""
    kinds = set()
    for name in NAMES:
        grid = planted(name, puzzle, solution, chance)
        found = easiest_of(technique(name), grid)
        true = bitset(grid.board.candidates_of(solution))
        assert not union(finding.removes for finding in found) & true, name
        for kind, finding in {type(own.reason).__name__: own for own in found}.items():
            assert_sound(grid, finding, solution)
            kinds |= {name, kind}
    return kinds


@cache
def classics(name):
    """Positions with the pattern, and their solutions."""
    chance, found = random.Random(name), []
    for puzzle, solution in map(random_minimal, range(30)):
        if len(found) == 4:
            break
        grid = planted(name, puzzle, solution, chance)
        found += [(grid, solution)] * bool(easiest_of(technique(name), grid))
    return found


def test_every_kind_of_step_is_taken_on_classics_and_is_right():
    chance = random.Random(0)
    kinds = set().union(*(checked(*random_minimal(seed), chance) for seed in range(30)))
    assert kinds >= {*NAMES, "Known", "Mirror", "Exchange", "Unmatched"}


def test_steps_are_right_under_every_rule():
    chance, fired = random.Random(0), defaultdict(set)
    for file, path in catalog_files("puzzles").items():
        for puzzle in grader.read(path) if file not in ("demo", "classics") else ():
            (true,) = first_two(Grid.start(puzzle))
            for kind in checked(puzzle, Grid.start(puzzle).board.values_of(true), chance):
                fired[kind] |= {rule.key for rule in puzzle.rules}
    assert set().union(*fired.values()) == set(RULES)
    assert {name: len(fired[name]) for name in NAMES if len(fired[name]) < 5} == {}


def test_steps_are_right_under_mixed_rules():
    chance, fired = random.Random(0), Counter()
    for puzzle, solution in map(random_minimal, range(16)):
        setter = Setter(puzzle.layout, [], solution, chance)
        for key in chance.sample([key for key in RULES if key not in GLOBAL_RULES], 4):
            setter.add(key, 4)
        fired.update(checked(setter.with_givens(()), solution, chance))
    for puzzle, solutions in map(random_puzzle, range(12)):
        for solution in solutions[:1]:
            fired.update(checked(puzzle, solution, chance))
    assert min(fired[name] for name in NAMES) >= 2


@pytest.mark.parametrize("kind", ["jigsaw", "samurai", "shared rows", "16x16"])
def test_steps_are_right_on_other_layouts(kind):
    grid, solution = scattered(kind, 0)
    assert checked(grid.puzzle, solution, random.Random(0))


@pytest.mark.parametrize("name", NAMES)
def test_a_step_needs_only_the_truths_that_it_lists(name):
    assert classics(name)
    for grid, _ in classics(name)[:2]:
        for finding in {type(f.reason): f for f in easiest_of(technique(name), grid)}.values():
            listed = union(grid.board.truths[truth] for truth in finding.proof().truths)
            bare = empty().after(removes=listed & ~grid.possible)
            with suppress(ContradictionError):
                assert not first_two(bare.after(1 << each(finding.removes)[0]))


@pytest.mark.parametrize("name", NAMES)
def test_effects_do_not_depend_on_labels_or_orientation(name):
    chance, start = random.Random(0), empty()
    for grid, _ in classics(name):
        moved = shuffle(chance)
        twin = start.after(moved(grid.placed), start.live ^ moved(grid.possible))
        expected = {n: moved(removes) for n, removes in first_effect(name, grid).items()}
        assert first_effect(name, twin) == expected


@pytest.mark.parametrize("name", NAMES)
def test_positions_without_a_solution_are_survived(name):
    chance, told = random.Random(0), 0
    for grid, solution in classics(name):
        true = each(bitset(grid.board.candidates_of(solution)) & grid.live)
        with suppress(ContradictionError):
            grid = grid.after(removes=bitset(chance.sample(true, 3)))
            found = easiest_of(technique(name), grid)[:20]
            told += sum(own.proof().text.endswith(".") for own in found)
    assert told


@pytest.mark.parametrize("kind", ["classic", "anti-knight", "jigsaw", "4x4", "16x16"])
def test_an_empty_grid_has_none(kind):
    assert [name for name in NAMES if findings(name, empty(*BOARDS[kind]))] == []


def test_the_fish_search_heeds_the_time_limit():
    grid = classics("mutant-fish")[0][0]
    with pytest.raises(OutOfTimeError), time_limit(1e-9):
        findings("mutant-fish", Grid(grid.board, grid.puzzle, grid.lanes))


def test_the_published_examples_are_found(reference):
    for puzzle in list(grader.read(reference / "patterns.csv"))[::3]:
        name = dict(puzzle.columns)["pattern"]
        assert grader.hint(after_basics(disguised(puzzle, random.Random(0))), only=name).steps
