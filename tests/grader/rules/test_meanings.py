"""What each rule means, stated a third time in plain Python and tried on every 4x4 grid."""

import pickle
import re
from itertools import pairwise, permutations, product

import pytest
from attrs import evolve

from grader import Grid, Puzzle
from grader.board.position import ContradictionError
from grader.readers.puzzle_files.puzzles import read_yaml
from grader.rules.registry import RULES
from tests import oracle
from tests.random_clues import machine_key

BANDS = [
    one + two
    for one, two in product(permutations(range(1, 5)), repeat=2)
    if set(one[:2]) == set(two[2:])
]
GRIDS = [
    top + bottom
    for top, bottom in product(BANDS, repeat=2)
    if all(len(set((top + bottom)[column::4])) == 4 for column in range(4))
]
BORDERS = [(n, n + 1) for n in range(16) if n % 4 < 3] + [(n, n + 4) for n in range(12)]


def distinct(*digits):
    return len(set(digits)) == len(digits)


def filling(line):
    start, end = sorted([line.index(1), line.index(4)])
    return sum(line[start + 1 : end])


def far(g, arrows, borders):
    pairs = [*borders, *((b, a) for a, b in borders)]
    return {(a, b) for a, b in pairs if g[a] - g[b] >= 2} == arrows


def only_at(g, marked, test):
    return all(not test(g[a], g[b]) for a, b in BORDERS if (a, b) not in marked)


IN_BOXES = [(a, b) for a, b in BORDERS if (a // 8, a % 4 // 2) == (b // 8, b % 4 // 2)]
# g is the grid in reading order, so r2c1 is g[4].
MEANINGS = {
    "diagonal: falling": lambda g: distinct(*g[::5]),
    "diagonal: rising": lambda g: distinct(*g[3:13:3]),
    "diagonal: true": lambda g: distinct(*g[::5]) and distinct(*g[3:13:3]),
    "windoku: true": lambda g: distinct(g[5], g[6], g[9], g[10]),
    "disjoint: true": lambda g: all(
        distinct(g[n], g[n + 2], g[n + 8], g[n + 10]) for n in (0, 1, 4, 5)
    ),
    "extra-regions: r1c1 r2c3 r4c4": lambda g: distinct(g[0], g[6], g[15]),
    "anti-king: true": lambda g: all(
        g[n] != g[n + 5] != g[n + 1] != g[n + 4] for n in range(11) if n % 4 < 3
    ),
    "anti-knight: true": lambda g: all(
        g[a] != g[b]
        for a in range(16)
        for b in range(a)
        if abs((a // 4 - b // 4) * (a % 4 - b % 4)) == 2
    ),
    "thermometers: [[r1c1, r2c2, r2c3]]": lambda g: g[0] < g[5] < g[6],
    "palindromes: r1c2 r2c2 r2c3": lambda g: g[1] == g[6],
    "between-lines: r1c1-r1c3": lambda g: g[0] < g[1] < g[2] or g[0] > g[1] > g[2],
    "between-lines: r1c1 r1c2": lambda g: True,
    "renbans: r1c2 r2c2 r2c3 r1c2": lambda g: {g[1], g[5], g[6]} in ({1, 2, 3}, {2, 3, 4}),
    "whispers: r1c1-r1c3": lambda g: all(abs(x - y) >= 2 for x, y in pairwise(g[:3])),
    "whispers: r1c1 r1c2 = 3": lambda g: {g[0], g[1]} == {1, 4},
    "arrows: r1c1 = r1c2 r2c3": lambda g: g[0] == g[1] + g[6],
    "arrows: r1c2 = r2c3": lambda g: g[1] == g[6],
    "arrows: r1c1 r1c2 = r2c3 r3c3 r3c2 r4c1": lambda g: (
        10 * g[0] + g[1] == g[6] + g[10] + g[9] + g[12]
    ),
    "region-sum-lines: r1c1-r1c3": lambda g: g[0] + g[1] == g[2],
    "region-sum-lines: r1c2 r2c3 r2c2": lambda g: g[1] == g[6] == g[5],
    "region-sum-lines: r1c2 r1c3 r2c3 r2c2 r1c2": lambda g: g[1] + g[5] == g[2] + g[6],
    "cages: r1c2 r2c2 r2c3 = 7": lambda g: {g[1], g[5], g[6]} == {1, 2, 4},
    "cages: r1c2 r2c3": lambda g: g[1] != g[6],
    "little-killers: r1c2 down-right = 7": lambda g: g[1] + g[6] + g[11] == 7,
    "sandwiches: row 1 = 0": lambda g: filling(g[:4]) == 0,
    "sandwiches: column 2 = 3": lambda g: filling(g[1::4]) == 3,
    "odd: r1c1, even: r1c2 r1c3": lambda g: g[0] % 2 and not g[1] % 2 and not g[2] % 2,
    "minimum: r1c1": lambda g: g[0] < min(g[1], g[4]),
    "maximum: r1c1 r1c2": lambda g: g[0] > g[4] and g[1] > max(g[2], g[5]),
    "clones: r1c1 r1c2 = r3c2 r3c3": lambda g: g[:2] == g[9:11],
    "quadruples: r1c2 r1c3 r2c2 r2c3 = 1 1 3": lambda g: (
        (around := [g[1], g[2], g[5], g[6]]).count(1) == 2 and 3 in around
    ),
    "greater-than: [r1c1 > r1c2, r1c1 < r2c1]": lambda g: g[4] > g[0] > g[1],
    "far-sizedoku: {covers: inside-boxes, arrows: [r2c1 > r1c1, r2c2 > r1c2, r1c3 > r2c3,"
    " r1c4 > r2c4, r4c1 > r3c1, r4c2 > r3c2, r3c3 > r4c3, r3c4 > r4c4]}": lambda g: far(
        g, {(4, 0), (5, 1), (2, 6), (3, 7), (12, 8), (13, 9), (10, 14), (11, 15)}, IN_BOXES
    ),
    "far-sizedoku: {covers: all-borders, arrows: []}": lambda g: far(g, set(), BORDERS),
    "white-dots: [r1c1 r1c2, r3c1 r3c2 = 2]": lambda g: (
        abs(g[0] - g[1]) == 1 and abs(g[8] - g[9]) == 2
    ),
    "black-dots: r1c1 r1c2": lambda g: {g[0], g[1]} in ({1, 2}, {2, 4}),
    "xv: r1c1 r1c2 = v": lambda g: g[0] + g[1] == 5,
    "non-consecutive: true": lambda g: only_at(g, [], lambda x, y: abs(x - y) == 1),
    "all-black-dots-given: true, black-dots: r1c1 r1c2 = 4": lambda g: (
        {g[0], g[1]} == {1, 4} and only_at(g, [(0, 1)], lambda x, y: {x, y} == {1, 4})
    ),
    "all-xv-given: true, xv: [r1c2 r1c3 = V, r2c2 r2c3 = V,"
    " r3c2 r3c3 = V, r4c2 r4c3 = V]": lambda g: (
        all(g[n] + g[n + 1] == 5 for n in (1, 5, 9, 13))
        and only_at(g, [(n, n + 1) for n in (1, 5, 9, 13)], lambda x, y: x + y == 5)
    ),
    "slow-thermometers: r1c2 r2c3 r3c2 r3c1": lambda g: g[1] <= g[6] <= g[9] <= g[8],
    "nabners: r2c2 r3c3": lambda g: abs(g[5] - g[10]) > 1,
    "parity-lines: r1c1 r2c2 r3c3": lambda g: g[0] % 2 != g[5] % 2 != g[10] % 2,
    "modular-lines: r1c2 r2c2 r3c3 r3c4": lambda g: (
        len({g[1] % 3, g[5] % 3, g[10] % 3}) == 3 and g[1] % 3 == g[11] % 3
    ),
    "entropic-lines: r1c2 r2c3 r3c2": lambda g: {1, 4} < {g[1], g[6], g[9]},
    "group-lines: r1c2 r2c3 = 14 23": lambda g: (g[1] in (1, 4)) != (g[6] in (1, 4)),
    "lockout-lines: r1c2 r2c3 r3c2": lambda g: (g[6], {g[1], g[9]}) in [(4, {1, 3}), (1, {2, 4})],
    "sum-lines: r2c1 r2c2 r3c3 = 4": lambda g: (
        (g[4] + g[5], g[10]) == (4, 4) or (g[4], g[5] + g[10]) == (4, 4) or g[4] + g[5] + g[10] == 4
    ),
    "sum-lines: r1c1 r1c2 r2c2 r2c1 = 5 loop": lambda g: 5 in (g[0] + g[1], g[0] + g[4]),
    "lunchboxes: r1c2 r2c2 r2c3 = 2": lambda g: (
        g[5] == 2 and (g[1] == 1) != (g[6] == 1) and 2 != g[1] != g[6]
    ),
    "step-lines: r1c2 r2c3 r3c2": lambda g: g[1] + g[9] == 2 * g[6],
    "value-indexers: r1c1 r2c2 r3c3 r4c4": lambda g: g[5] < 3 and g[0] == g[5 + 5 * g[5]],
    "zippers: r1c2 r2c3 r3c2": lambda g: g[1] + g[9] == g[6],
    "zippers: r1c1-r4c4": lambda g: g[0] + g[15] == g[5] + g[10],
    "double-arrows: r2c1 r2c2 r3c3 r3c4": lambda g: g[4] + g[11] == g[5] + g[10],
    "equal-sums: r1c1 r1c2 = r3c3 = r4c1 r2c4": lambda g: g[0] + g[1] == g[10] == g[12] + g[7],
    "sums: r1c1 - 2 * r3c3 + r1c1 + r2c4 = -1": lambda g: 2 * g[0] - 2 * g[10] + g[7] == -1,
    "rellik-cages: r2c2 r2c3 = 3": lambda g: {g[5], g[6]} in ({1, 4}, {2, 4}),
    "equality-cages: r2c2 r3c3": lambda g: g[5] + g[10] == 5,
    "counting-circles: r1c1 r2c3 r3c2": lambda g: (
        sorted([g[0], g[6], g[9]]) in ([1, 2, 2], [3, 3, 3])
    ),
    "digit-counts: r1c1-r4c4 = 2x1 1+x2": lambda g: g[::5].count(1) == 2 and 2 in g[::5],
    "distinct-counts: r1c2 = r1c1-r4c4": lambda g: g[1] == len(set(g[::5])),
    "same-digits: r1c1 r1c2 = r3c3 r4c3": lambda g: {g[0], g[1]} == {g[10], g[14]},
    "column-indexers: r1c2": lambda g: g[g[1] - 1] == 2,
    "row-indexers: r1c2": lambda g: g[4 * g[1] - 3] == 1,
    "box-indexers: r2c1": lambda g: (g[0], g[1], g[4], g[5])[g[4] - 1] == 3,
    "skyscrapers: row 1 from the right = 2": lambda g: len({max(g[n:4]) for n in range(4)}) == 2,
    "hidden-skyscrapers: row 1 left = 2": lambda g: (
        [b for a, b in pairwise(g[:4]) if b < a][:1] == [2]
    ),
    "x-sums: column 2 from the top = 6": lambda g: sum(g[1::4][: g[1]]) == 6,
    "numbered-rooms: [row 1 left = 1, row 4 left = 3]": lambda g: (
        g[g[0] - 1] == 1 and g[11 + g[12]] == 3
    ),
    "full-ranks: row 2 left = 6": lambda g: ranks(g, g[4:8]) == [6],
    "full-ranks: row 2 left = 5 may tie": lambda g: ranks(g, g[4:8])[0] == 5,
    "no-tied-lines: true": lambda g: all(
        len(ranks(g, line)) == 1 for n in range(4) for line in (g[4 * n : 4 * n + 4], g[n::4])
    ),
    "anti-taxicab: true": lambda g: (
        not any(
            g[a] == g[b] == abs(a // 4 - b // 4) + abs(a % 4 - b % 4)
            for a in range(16)
            for b in range(a)
        )
    ),
    "every-2x2: 12 4": lambda g: all(
        4 in (own := {g[n], g[n + 1], g[n + 4], g[n + 5]}) and own & {1, 2}
        for n in range(11)
        if n % 4 < 3
    ),
    "connected-digits: 123": lambda g: len(flooded(g, {g.index(1)})) == 12,
    "candidates: r1c1 r4c4 = 13": lambda g: {g[0], g[15]} <= {1, 3},
    "pair-lines: r1c2 r2c3 r3c2 = 12 23 22": lambda g: g[1] < 3 and g[6] == 2 and g[9] in (2, 3),
    'all-pairs-lines: r1c2 r2c3 r3c2 = not 11 14 41 "mine"': lambda g: (
        sorted([g[1], g[6], g[9]])[:2] != [1, 1] and not {1, 4} <= {g[1], g[6], g[9]}
    ),
    "pattern-lines: 'r1c1-r4c4 = (1|[^12].)+2?'": lambda g: bool(
        re.fullmatch("(1|[^12].)+2?", "".join(map(str, g[::5])))
    ),
    f"state-machines: r1c1 / r3c3 = {machine_key([{0: 2, 2: 2}, {}, {4: 3}, {1: 1}], 1, 5)}": (
        lambda g: g[0] in (1, 3) and g[10] == 2
    ),
    "either: [{odd: r1c1, cages: r2c2 r2c3 = 5}, {x-sums: row 4 left = 3}]": lambda g: (
        (g[0] % 2 and g[5] + g[6] == 5) or g[12:14] == (2, 1)
    ),
}


def ranks(grid, number):
    lines = [line for n in range(4) for line in (grid[4 * n : 4 * n + 4], grid[n::4])]
    numbers = sorted(lines + [line[::-1] for line in lines])
    return [rank for rank, own in enumerate(numbers, 1) if own == number]


def flooded(grid, area):
    more = {cell for pair in BORDERS if area & set(pair) for cell in pair if grid[cell] != 4}
    return area if more <= area else flooded(grid, area | more)


def puzzle_under(rules, size=4):
    (puzzle,) = read_yaml(f"format: 1\nsize: {size}\nrules: {{{rules}}}", "test")
    assert isinstance(puzzle, Puzzle), puzzle
    return puzzle


def accepts(puzzle, grid):
    try:
        return Grid.start(evolve(puzzle, givens=grid)).meets_constraints()
    except ContradictionError:
        return False


def test_every_rule_has_a_meaning_here():
    assert len(GRIDS) == 288
    keys = {rule.key for text in MEANINGS for rule in puzzle_under(text).rules}
    assert keys == set(RULES) - {"dutch-flatmates"}  # which needs nine digits


@pytest.mark.parametrize("text", MEANINGS)
def test_the_engine_and_the_oracle_accept_the_right_grids(text):
    puzzle, right = puzzle_under(text), list(filter(MEANINGS[text], GRIDS))
    assert [grid for grid in GRIDS if accepts(puzzle, grid)] == right
    for grid in right[:2] + GRIDS[::60]:
        assert bool(oracle.solutions(evolve(puzzle, givens=grid), limit=1)) == (grid in right)


@pytest.mark.parametrize("text", MEANINGS)
def test_rules_are_plain_values_that_can_be_stated_and_drawn(text):
    puzzle = puzzle_under(text)
    assert set(pickle.loads(pickle.dumps(puzzle.rules))) == set(puzzle.rules)
    for rule in puzzle.rules:
        assert rule.statement.endswith(".")
        is_drawn = hasattr(rule, "cells") or hasattr(rule, "cell")
        assert list(rule.shapes(puzzle.layout)) or not is_drawn


@pytest.mark.parametrize(
    ("rules", "digits", "allowed"),
    [
        ("non-consecutive: true", (1, 2), False),
        ("non-consecutive: true, white-dots: r1c1 r1c2", (1, 2), True),
        ("non-consecutive: true, black-dots: r1c1 r1c2", (1, 2), True),
        ("all-black-dots-given: true", (1, 2), False),
        ("all-black-dots-given: true, white-dots: r1c1 r1c2", (1, 2), True),
        ("all-black-dots-given: true, black-dots: r9c1 r9c2 = 3", (1, 2), True),
        ("all-black-dots-given: true, black-dots: r9c1 r9c2 = 3", (1, 3), False),
        ("all-xv-given: true, white-dots: r1c1 r1c2", (2, 3), False),
        ("all-xv-given: true, xv: r1c1 r1c2 = V", (2, 3), True),
    ],
)
def test_a_mark_lifts_a_negative_rule(rules, digits, allowed):
    board = Grid.start(puzzle_under(rules, size=9)).board
    first, second = map(board.candidate, (0, 1), digits)
    assert (not board.conflicts[first] >> second & 1) == allowed
