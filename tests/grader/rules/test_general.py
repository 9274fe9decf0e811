"""The general constraints against brute force, and the words that they give."""

import random
import re
from itertools import product

import pytest

import grader
from grader.base.bits import bitset, each
from grader.base.errors import InputError
from grader.puzzle.clauses import Constraint
from grader.puzzle.layout import Layout
from grader.puzzle.rule import clauses_of
from grader.rules.constraints import machine
from grader.rules.constraints.count import Occurrences, SameDigits
from grader.rules.constraints.machine import Machine
from grader.rules.constraints.patterns import from_pattern
from tests.grader.rules.test_meanings import GRIDS, MEANINGS, puzzle_under
from tests.support import removed


def constraints(rules, size=4):
    puzzle = puzzle_under(rules, size)
    return [c for c in clauses_of(puzzle.layout, puzzle.rules) if isinstance(c, Constraint)]


def fillings(constraint, options):
    every = product(*map(each, options))
    return [own for own in every if all(constraint.narrow([1 << digit for digit in own]))]


@pytest.mark.parametrize("text", [text for text in MEANINGS if constraints(text)])
def test_narrowing_never_loses_a_grid(text):
    chance, right = random.Random(text), list(filter(MEANINGS[text], GRIDS))
    for constraint, grid in product(constraints(text), right[:12]):
        options = [
            1 << grid[cell] | chance.randrange(16) << 1 & chance.randrange(32)
            for cell in constraint.cells
        ]
        kept = constraint.narrow(options)
        assert all(own >> grid[cell] & 1 for cell, own in zip(constraint.cells, kept, strict=True))
        assert all(own & ~before == 0 for own, before in zip(kept, options, strict=True))


@pytest.mark.parametrize(
    "rules",
    [
        "skyscrapers: row 1 left = 3",
        "x-sums: row 1 left = 9",
        "lunchboxes: r1c1-r1c4 = 3",
        "sum-lines: r1c1-r1c4 = 6 loop",
        "lockout-lines: r1c1-r1c4",
    ],
)
@pytest.mark.parametrize("is_too_large", [False, True])
def test_a_machine_keeps_just_the_digits_that_some_filling_uses(rules, is_too_large, monkeypatch):
    monkeypatch.setattr(machine, "_unrolled", machine._Unrolled)  # shared with no other test
    if is_too_large:
        monkeypatch.setattr(machine, "_whole_diagram", lambda *_: None)
    (constraint,), chance = constraints(rules, size=5), random.Random(0)
    for _ in range(20):
        options = [(chance.randrange(1, 32) | chance.randrange(32)) << 1 for _ in constraint.cells]
        used = [bitset(column) for column in zip(*fillings(constraint, options), strict=True)]
        assert list(constraint.narrow(options)) == (used or [0] * len(options))


def test_a_line_too_long_to_unroll_is_still_exact_when_full():
    (constraint,) = constraints("distinct-counts: r2c1 = r1c1-r1c16", size=16)
    assert isinstance(constraint, Machine)
    assert all(constraint.narrow([bitset(range(1, 17))] * 17))
    assert all(constraint.narrow([1 << 1 + n % 5 for n in range(16)] + [1 << 5]))
    assert not all(constraint.narrow([1 << 1 + n % 5 for n in range(16)] + [1 << 6]))


def test_counting_circles_know_their_total_and_their_rows():
    (circles,) = constraints("counting-circles: r1c1 r1c2 r4c4 r4c5", size=9)
    assert isinstance(circles, Occurrences)
    assert not all(circles.narrow([bitset(range(1, 10))] * 4))  # 4, or 1 and 3, need more rows


def test_a_digit_missing_from_one_list_leaves_the_other():
    assert SameDigits("", (0, 1, 2, 3)).narrow([0b110, 0b110, 0b1110, 0b1110])[2:] == [0b110] * 2


@pytest.mark.parametrize(
    ("rules", "options", "index", "digits", "words"),
    [
        ("skyscrapers: row 1 left = 4", {}, 0, "789", "the number seen would be at most 3"),
        ("x-sums: row 1 left = 6", {}, 0, "4", "they would add up to at least 10"),
        ("x-sums: row 1 left = 20", {}, 0, "129", "they would add up to at most 11 or at least 45"),
        ("x-sums: row 1 left = 45", {}, 4, "9", "they would add up to at most 44"),
        ("step-lines: r1c1-r1c3", {0: "5"}, 1, "1", "r1c1 would have to be 1"),
        ("lockout-lines: r1c1-r1c3 = 1", {1: "5"}, 0, "5", "r1c3 could not be 5"),
        (
            "either: [{odd: r1c1}, {cages: r1c2 r1c3 = 4}]",
            {0: "2"},
            1,
            "2",
            "the 4 cage at r1c2 would be impossible, and no other way is left",
        ),
        ("digit-counts: r1c1-r1c3 = 1x5", {1: "5"}, 0, "5", "5 would be in 2 cells"),
        ("step-lines: r1c1-r1c3", {}, 0, "1", None),
        (
            "step-lines: r1c1-r1c3",
            {1: "2", 2: "45"},
            0,
            "1",
            "r1c3 would have to be 3, as r1c2 is 2",
        ),
        (
            "step-lines: r1c1-r1c3",
            {0: "13", 2: "13"},
            1,
            "5",
            "r1c1 would have to be 7 or 9, as r1c3 is 1 or 3",
        ),
    ],
)
def test_a_constraint_says_why_not(rules, options, index, digits, words):
    (constraint,) = constraints(rules, size=9)
    sets = [bitset(map(int, options.get(n, "123456789"))) for n in range(len(constraint.cells))]
    lost = bitset(map(int, digits))
    assert bool(constraint.narrow(sets)[index] & lost) == (words is None)
    assert words is None or constraint.why_not(sets, index, lost, Layout(9)) == words


def test_a_constraint_with_no_words_of_its_own_is_still_told():
    class Same(Constraint):
        def narrow(self, options):
            return [options[0] & options[1]] * 2

    same, layout = Same("the twins", (0, 40)), Layout(9)
    assert same.demand(layout) == "The twins binds r1c1 and r5c5."
    assert same.why_not([0b110, 0b100], 0, 0b10, layout) == "r5c5 would have to be 1"


def test_clue_limits_fires_only_where_such_a_clue_rules_something_out():
    def gone(rules):
        return removed("clue-limits", grader.Grid.start(puzzle_under(rules)))

    assert len(gone("skyscrapers: row 2 left = 4")) == 12
    assert not gone("step-lines: r1c1-r1c3")
    assert not gone("step-lines: r1c1-r1c3, cages: r4c1 r4c2 = 3")  # a cage has its own strategy


@pytest.mark.parametrize(
    "rules",
    [
        "skyscrapers: row 1 left = 9",
        "x-sums: row 1 left = 3",
        "pattern-lines: 'r1c1-r1c9 r2c9-r2c1 r3c1-r3c9 = {}'".format("[^1][^2][^3]" * 9),
        "either: [{}]".format(", ".join(f"{{cages: r1c1 r{n}c2 = {n + 2}}}" for n in range(1, 7))),
    ],
    ids=lambda rules: rules[:10],
)
def test_much_to_rule_out_is_told_in_short_lines(rules):
    steps = grader.hint(puzzle_under(rules, size=9), only="clue-limits", all=True).steps
    assert 0 < max(len(line) for step in steps for line in (step.reason, *step.lines)) <= 600


def random_pattern(chance, depth=0):
    atom = chance.choice(
        ["1", "2", ".", "[^2]", "[2-3]", *["({})", "({}|{})", "({}|)"] * (depth < 2)]
    )
    atom = atom.format(*(random_pattern(chance, depth + 1) for _ in range(atom.count("{}"))))
    atom += chance.choice(["", "", "*", "+", "?", "{2}", "{0}", "{0,2}", "{2,}", "{1,2}"])
    return atom + (random_pattern(chance, depth + 1) if chance.random() < 0.5 and depth < 3 else "")


def matches(pattern, text):
    reader = from_pattern(pattern, 4)
    state = reader.start
    for digit in text:
        state = state and reader(state, int(digit))
    return bool(state and reader.result(state))


def test_patterns_match_as_pythons_do():
    chance = random.Random(0)
    texts = ["".join(own) for length in range(5) for own in product("123", repeat=length)]
    for pattern in (random_pattern(chance) for _ in range(150)):
        assert [t for t in texts if matches(pattern, t)] == [
            t for t in texts if re.fullmatch(pattern, t)
        ], pattern


def test_stacked_quantifiers_nest():
    assert [n for n in range(8) if matches("1{2}{2,3}?", "1" * n)] == [0, 4, 6]


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("((1{999}){999}){999}", "past the limit of 1,000 parts"),
        ("(){999999}", "past the limit of 1,000 parts"),
        ("(" * 400 + ")" * 400, "nested past the limit"),
        ("1" * 1001, "past the limit of 1,000 characters"),
        ("(1", "a ( with no )"),
        ("1)", "a ) with no ("),
        ("*1", "where a digit should be"),
        ("[1", "where a digit should be"),
        ("5", "where a digit should be"),
        ("[3-1]", "runs backwards"),
        ("1{3,1}", "runs backwards"),
        ("1{x}", "not like {2}"),
    ],
)
def test_a_bad_pattern_is_refused(pattern, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        from_pattern(pattern, 4)
