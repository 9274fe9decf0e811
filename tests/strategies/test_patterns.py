"""What holds for every pattern strategy, on every kind of board."""

import random
from collections import Counter
from contextlib import suppress
from functools import cache

import pytest

from grader import Grid
from grader.base.bits import bitset, each
from grader.board.board import Board
from grader.board.position import ContradictionError
from grader.puzzle.layout import Layout
from grader.solving.registry import load_strategies
from grader.strategies.basics import subsets
from grader.strategies.fish import digit_maps
from tests.strategies.patterns import BOARDS, PATTERNS, assert_proved, empty, planted
from tests.support import assert_sound, findings, random_minimal, solved


@cache
def stuck_positions():
    """Positions of real solves that singles do not advance, with their solutions."""
    return [
        (played.grid, solution)
        for puzzle, solution in map(random_minimal, range(30))
        for played in solved(puzzle, up_to="aic").rounds
        if played.rating > 2.5
    ]


def check_all(positions, most):
    """Checks each strategy's steps, or a sample of them, and counts those."""
    fired, chance = Counter(), random.Random(0)
    for grid, solution in positions:
        for name in PATTERNS:
            found = findings(name, grid)
            for finding in chance.sample(found, min(len(found), most)):
                assert_sound(grid, finding, solution)
                assert_proved(grid, finding)
                fired[name] += 1
    return fired


def test_every_strategy_fires_on_classics_and_is_right():
    positions = stuck_positions() + [planted("classic", seed) for seed in range(10)]
    assert set(check_all(positions, most=4)) == set(PATTERNS)


@pytest.mark.parametrize("kind", [kind for kind in BOARDS if kind != "classic"])
def test_steps_are_right_on_variants(kind):
    count = 3 if len(BOARDS[kind][0].cells) > 81 else 10
    fired = check_all([planted(kind, seed) for seed in range(count)], most=8)
    assert len(fired) >= (5 if kind == "4x4" else 15)


@pytest.mark.parametrize("kind", ["classic", "anti-knight", "4x4", "16x16"])
def test_an_empty_grid_has_no_pattern(kind):
    grid = empty(*BOARDS[kind])
    assert [name for name in PATTERNS if findings(name, grid)] == []


def test_positions_without_a_solution_are_survived():
    positions = []
    for grid, solution in stuck_positions()[:25]:
        true = [c for c in each(grid.live) if grid.board.digit_of(c) == solution[c // 10]]
        try:
            positions.append(grid.after(removes=bitset(true[::7])))
        except ContradictionError:
            continue
    assert len(positions) > 10
    for grid in positions:
        for name in PATTERNS:
            for found in findings(name, grid)[:10]:
                assert_proved(grid, found)


def first_effect(name, grid):
    """What a solve would take: everything up to the first HARDER after a finding, by length."""
    strategy, effects = load_strategies()[name], Counter()
    for found in strategy.search(grid, **strategy.options):
        if found:
            effects[found.length] |= found.removes
        elif effects:
            break
    return effects


def shuffle(chance):
    """A random symmetry of the classic grid, as a function of a set of candidates."""
    rows, columns = (
        [3 * band + n for band in chance.sample(range(3), 3) for n in chance.sample(range(3), 3)]
        for _ in range(2)
    )
    down, across = chance.sample([9, 1], 2)
    cells = [rows[cell // 9] * down + columns[cell % 9] * across for cell in range(81)]
    labels = [0, *chance.sample(range(1, 10), 9)]
    return lambda marks: bitset(cells[c // 10] * 10 + labels[c % 10] for c in each(marks))


def test_effects_do_not_depend_on_labels_or_orientation():
    chance = random.Random(0)
    for grid, _ in stuck_positions():
        moved, start = shuffle(chance), empty()
        twin = start.after(moved(grid.placed), start.live ^ moved(grid.possible))
        for name in PATTERNS:
            expected = {n: moved(removes) for n, removes in first_effect(name, grid).items()}
            assert first_effect(name, twin) == expected, name


@pytest.mark.parametrize("kind", ["classic", "diagonal", "anti-knight", "jigsaw", "shared rows"])
def test_the_quick_looks_hide_nothing(kind, monkeypatch):
    names = [*PATTERNS[:14], "simple-coloring"]
    grids = [planted(kind, seed)[0] for seed in range(8)]
    quick = [first_effect(name, grid) for grid in grids for name in names]
    monkeypatch.setattr(digit_maps, "_PATIENCE", -1)
    monkeypatch.setattr(subsets, "LARGEST_TALLY", 0)
    board = Board(*BOARDS[kind])  # with no tables yet
    grids = [Grid(board, grid.puzzle, grid.lanes) for grid in grids]
    assert [first_effect(name, grid) for grid in grids for name in names] == quick


@pytest.mark.parametrize("box", [(2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (1, 5), (5, 1)])
def test_the_look_at_segments_hides_no_intersection(box, monkeypatch):
    start, chance = empty(Layout(box[0] * box[1], box)), random.Random(0)
    grids = []
    for _ in range(40):
        with suppress(ContradictionError):
            gone = bitset(c for c in each(start.live) if chance.random() < start.board.size / 28)
            grids.append(start.after(removes=gone))

    def effects():
        names = "pointing", "claiming"
        return [found[1:] for grid in grids for name in names for found in findings(name, grid)]

    quick = effects()
    assert grids and bool(quick) == (min(box) > 1)
    monkeypatch.setattr(start.board, "is_classic", False)
    assert effects() == quick


def test_the_quick_looks_do_rule_things_out():
    assert digit_maps.suspect_digits(empty(*BOARDS["6x6"])) == []
