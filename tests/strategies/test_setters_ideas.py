"""Colouring and case lists where they must and must not fire, and all five ideas at random."""

import random
from collections import Counter

import pytest
from attrs import evolve

from grader import Grid
from grader.base.bits import bitset, each, union
from grader.strategies.same_digit.colours import SameDigit
from grader.strategies.totals.argument import least_of
from tests.random_rules import random_puzzle
from tests.strategies.clue_positions import effect, told, under
from tests.support import assert_sound, findings, ladder, named, random_minimal

NAMES = ["sum-argument", "count-argument", "same-digit", "house-combinations", "clue-cases"]
MIRROR = "palindromes: [r3c3 r4c3 r4c4]"  # its ends see all but r1c5 r1c6 r2c5 r2c6 of box 2


def cells(grid, names):
    return bitset(map(grid.board.layout.cell_named, names.split()))


def test_a_colour_spreads_to_a_houses_one_place_and_is_remembered():
    grid = under(MIRROR, "r3c3:123 r4c4:123 r1c5:89 r1c6:89 r2c5:567")
    (found,) = (
        own for own in findings("same-digit", grid) if "box 2" in " ".join(own.proof().lines)
    )
    assert named(grid, found.removes) >= {f"{digit}r2c6" for digit in range(4, 10)}
    assert found.learns == (SameDigit(cells(grid, "r2c6 r3c3 r4c4")),)
    later = grid.after(0, found.removes, found.learns)
    later = later.after(0, later.board.marks(later.board.layout.cell_named("r2c6"), 1 << 1))
    shared = min(findings("same-digit", later), key=lambda own: own.length)
    assert named(later, shared.removes) == {"1r3c3", "1r4c4"}
    assert shared.proof().learnt == found.learns


def test_a_colour_with_two_places_does_not_spread():
    assert not effect("same-digit", under(MIRROR, "r3c3:123 r4c4:123 r1c5:89 r1c6:89"))


def test_a_colour_that_removes_nothing_is_learnt_only_when_asked():
    grid = under(MIRROR, "r3c3:123 r4c4:123 r1c5:89 r1c6:89 r2c5:567 r2c6:123")
    assert not findings("same-digit", grid)
    learnt = {fact for own in findings("same-digit", grid, ahead=True) for fact in own.learns}
    assert learnt == {SameDigit(cells(grid, "r2c6 r3c3 r4c4"))}


def test_a_clue_counts_a_colour_twice():
    grid = under("{palindromes: [r3c3 r4c3 r4c4], arrows: [r2c2 = r3c3 r4c4]}")
    assert "-13579r2c2" in effect("same-digit", grid)


def test_a_sum_argument_rests_on_a_learnt_colour():
    grid = under("cages: [r1c1 r1c2 = 7, r5c5 r5c6 = 13]")
    fact = SameDigit(cells(grid, "r1c1 r5c5"))
    found = findings("sum-argument", grid.after(learns=[fact]))
    assert {"3r1c1", "7r5c5"} <= named(grid, union(own.removes for own in found))
    assert all(own.proof().learnt == (fact,) for own in found)
    assert not findings("sum-argument", grid)


def test_three_cages_share_out_a_row():
    rules = "cages: [r6c1 r6c2 = 11, r6c4 r6c5 = 12, r6c8 r6c9 = 9]"
    marks = "r6c1:23456789 r6c2:23456789 r6c8:12345678 r6c9:12345678"
    grid = under(rules, f"{marks} r6c4:345789 r6c5:345789")
    assert {"-38r6c1", "-45r6c8"} <= set(effect("house-combinations", grid).split())
    assert not effect("house-combinations", under(rules.replace("r6c4 r6c5", "r7c4 r7c5"), marks))


def test_two_arrows_from_one_circle_are_taken_together():
    grid = under("arrows: [r1c1 = r1c2 r1c3, r1c1 = r2c1 r3c1]", "r1c1:345")
    assert "hold {1, 2, 3, 4, 5}" in told("house-combinations", grid)


def test_wherever_the_one_goes_its_renban_has_the_two():
    rules = "renbans: [r1c1 r1c2 r1c3, r2c1 r2c2 r2c3, r3c1 r3c2]"
    assert "-28r3c3" in effect("clue-cases", under(rules))
    assert not effect("clue-cases", under(rules.replace(", r3c1 r3c2", "")))


def positions(seed):
    """Thinned positions of a random puzzle, with CP-SAT's solution and some true colours."""
    puzzle, solutions = random_puzzle(seed)
    for solution in solutions[:1]:
        chance = random.Random(seed)
        grid = Grid.start(evolve(puzzle, givens=(0,) * len(solution)))
        true = bitset(grid.board.candidate(*mark) for mark in enumerate(solution))
        grid = grid.after(bitset(c for c in each(true & grid.live) if chance.random() < 0.2))
        grid = grid.after(0, bitset(c for c in each(grid.live & ~true) if chance.random() < 0.25))
        ones = [cell for cell, digit in enumerate(solution) if digit == solution[0]]
        yield grid.after(learns=[SameDigit(bitset(ones[:2]))] * (seed % 2)), solution


def test_every_finding_under_random_rules_is_sound():
    fired = Counter()
    for grid, solution in (own for seed in range(13) for own in positions(seed)):
        true = bitset(grid.board.candidate(*mark) for mark in enumerate(solution))
        for name in NAMES:
            found = findings(name, grid)
            fired[name] += len(found)
            assert not union(own.removes for own in found) & true
            assert all(fact.holds(solution) for own in found for fact in own.learns)
            for own in found[:: 1 + len(found) // 8]:
                assert_sound(grid, own, solution)
    assert min(fired[name] for name in NAMES) > 20


def test_none_runs_on_a_classic():
    board = Grid.start(random_minimal(0)[0]).board
    own = [technique for technique in ladder() if technique.name in NAMES]
    assert len(own) >= len(NAMES)
    assert not any(technique.suits(board) for technique in own)


@pytest.mark.parametrize("name", ["sum-argument", "count-argument"])
def test_an_argument_rests_only_on_the_cells_that_it_lists(name):
    checked = 0
    for grid, _ in (own for seed in (0, 4, 6) for own in positions(seed)):
        start = Grid.start(grid.puzzle)
        for found in findings(name, grid)[:20]:
            listed = grid.board.in_cells(bitset(found.proof().truths))
            bare = start.after(0, listed & start.live & ~grid.possible)
            argument = found.why.args[1]
            for group in argument.groups:
                assert least_of(bare, argument.measure, group) == least_of(
                    grid, argument.measure, group
                )
            assert not found.removes & ~argument.removes(bare)
            checked += 1
    assert checked > 5
