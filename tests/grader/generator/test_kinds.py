import os
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from math import prod
from random import Random

import pytest
from attrs import evolve

import grader
from grader import generate
from grader.generator.figures import cage_from, lines_from, places
from grader.generator.grids import fill
from grader.generator.kinds import KINDS
from grader.puzzle.layout import shared_layout
from grader.puzzle.puzzle import Puzzle
from grader.rules import kinds
from grader.rules.registry import RULES
from tests import oracle

WITH_CLUES = [kind for kind, keys in KINDS.items() if keys]
LINES = ["thermo", "arrow", "whisper", "renban", "region-sum"]


@pytest.fixture(autouse=True)
def _no_rule_outlives_its_test():
    yield
    kinds.PLUGGED.clear()


def made(**order):
    return next(generate(**{"seed": 1, "size": 6, "timeout": None, **order}))


def without(puzzle, keys):
    return evolve(puzzle, rules=tuple(rule for rule in puzzle.rules if rule.key not in keys))


@pytest.mark.parametrize("key", [key for key, rule in RULES.items() if rule.figure])
def test_a_rule_proposes_only_clues_that_are_true(key):
    rule, layout, chance = RULES[key], shared_layout(6), Random(1)
    solution = fill(Puzzle(layout, (0,) * 36), chance)
    fewest, most = rule.figure.lengths
    figures = places(rule.figure.form, layout)
    if rule.figure.form == "cage":
        figures = [cage_from(cell, 3, set(layout.cells), layout, chance) for cell in layout.cells]
    elif rule.figure.form == "line":
        lines = (lines_from(c, fewest, set(), bool, layout, chance) for c in layout.cells)
        figures = [cells for own in lines for cells, _ in own if fewest <= len(cells) <= most]
    clues = [clue for cells in figures if (clue := rule.propose(cells, solution))]
    assert clues
    puzzle = Puzzle(layout, solution.digits, tuple(clues[:: 1 + len(clues) // 30]))
    assert oracle.solutions(puzzle) == [solution.digits]


@pytest.mark.parametrize(
    "kind", [*WITH_CLUES, "thermo,arrow", "killer,kropki,sandwich", "jigsaw,renban"]
)
def test_each_kind_is_unique_has_its_grade_and_matters(kind):
    puzzle = made(kind=kind, grade="medium")
    report, (solution,) = grader.grade(puzzle), oracle.solutions(puzzle)
    assert (report.grade, report.solution) == ("medium", puzzle.layout.written(solution))
    for name in set(kind.split(",")) - {"jigsaw"}:
        assert len(oracle.solutions(without(puzzle, KINDS[name]))) == 2
    assert sum(map(bool, puzzle.givens)) <= 7
    assert next(grader.read(grader.convert(puzzle).text)) == puzzle


def test_a_named_rule_matters_too():
    for puzzle in generate(4, seed=1, size=6, grade="easy", kind="diagonal"):
        assert len(oracle.solutions(without(puzzle, ["diagonal"]))) == 2


def test_lines_neither_cross_nor_turn_sharply_and_reach_every_box():
    puzzle = made(kind="thermo,arrow,whisper", size=9, grade="easy")
    lines = [[divmod(cell, 9) for cell in rule.cells] for rule in puzzle.rules]
    middles = [(a + c, b + d) for line in lines for (a, b), (c, d) in pairwise(line)]
    assert max(Counter(spot for line in lines for spot in line).values()) == 1
    assert max(Counter(middles).values()) == 1
    assert len({(row // 3, column // 3) for line in lines for row, column in line}) == 9
    for line in lines:
        steps = [(c - a, d - b) for (a, b), (c, d) in pairwise(line)]
        assert len(line) >= 3 and all(max(map(abs, step)) == 1 for step in steps)
        assert all(a * c + b * d >= 0 for (a, b), (c, d) in pairwise(steps))


@pytest.mark.parametrize("kind", [*LINES, "jigsaw"])
@pytest.mark.parametrize(
    ("symmetry", "image"),
    [("rotational", lambda c: 35 - c), ("mirror", lambda c: c + 5 - c % 6 * 2)],
)
def test_lines_and_regions_keep_the_symmetry(kind, symmetry, image):
    puzzle = made(kind=kind, symmetry=symmetry)
    regions = [house for house in puzzle.layout.houses if house.kind == "box"]
    figures = {frozenset(own.cells) for own in (regions if kind == "jigsaw" else puzzle.rules)}
    assert len(figures) > 1 and {frozenset(map(image, own)) for own in figures} == figures


@pytest.mark.parametrize("scale", ["standard", "newspaper"])
def test_an_easy_killer_has_small_cages_and_few_givens(scale):
    puzzle = made(kind="killer", size=9, grade="easy", scale=scale)
    assert len(puzzle.rules) >= 30 and max(len(cage.cells) for cage in puzzle.rules) <= 4
    assert sum(map(bool, puzzle.givens)) <= 6


@pytest.mark.parametrize(("kind", "rules"), [("kropki", "all-dots-given"), ("xv", "all-xv-given")])
def test_all_marks_are_given_if_a_rule_says_so(kind, rules):
    puzzle = made(kind=kind, rules=rules)
    assert len(oracle.solutions(puzzle)) == 1
    assert {rule.key for rule in puzzle.rules} > {*KINDS[kind]}


@pytest.mark.parametrize(
    ("layout", "kind"),
    [("samurai", "classic"), ("twodoku", "sandwich,thermo"), ("sensei", "jigsaw")],
)
def test_layouts(layout, kind):
    puzzle = made(layout=layout, kind=kind, grade="easy")
    assert len(puzzle.layout.origins) > 1 and len(oracle.solutions(puzzle)) == 1
    assert next(grader.read(grader.convert(puzzle).text)) == puzzle


@pytest.mark.parametrize(
    "name", ["Thermos", "thermometers", "thermometer", "thermo,classic", "Thermo Sudoku"]
)
def test_a_kind_as_people_type_it(name):
    assert made(kind=name, size=4) == made(kind=["thermo"], size=4)


@pytest.mark.parametrize("text", ["Twodoku thermo+XV", "xv, thermo,twodoku"])
def test_a_mixture_as_people_type_it(text):
    assert made(kind=text, size=4) == made(kind="thermo,xv", layout="twodoku", size=4)


def test_a_seed_gives_the_same_clues_in_any_process():
    order = ["generate", "--kind", "killer,kropki,arrow", "--size", "6", "--seed", "3"]
    outputs = {
        subprocess.check_output(
            [sys.executable, "-m", "grader", *order], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(outputs) == 1


def zigzag(a, b, c):
    return (a < b) == (b > c)


def product(*digits, value):
    return prod(digits) == value


def uphill(a, b, *, cells):
    return (a < b) == (cells[0].box == cells[1].box)


@pytest.mark.parametrize(
    ("test", "options", "holds"),
    [
        (zigzag, {}, lambda d, _: all(map(zigzag, d, d[1:], d[2:]))),
        (zigzag, {"lengths": (4, 4)}, lambda d, _: len(d) == 4),
        (product, {"over": "cells"}, lambda d, clue: prod(d) == clue.value < 100),
        (
            product,
            {"over": "cells", "propose": lambda *d: prod(d) if 1 in d else None},
            lambda d, clue: 1 in d and prod(d) == clue.value,
        ),
        (uphill, {}, lambda d, _: len(d) >= 3),
        (lambda a: a < 3, {}, lambda d, _: d[0] < 3),
    ],
)
def test_a_plugins_rule_is_a_kind(test, options, holds):
    plugin = grader.rule("mine", **options)(test)
    puzzle = made(kind="mine", plugins=plugin)
    solution = grader.grade(puzzle).solution
    assert all(holds([int(solution[cell]) for cell in own.cells], own) for own in puzzle.rules)
    assert len(oracle.solutions(without(puzzle, ["mine"]))) == 2


def test_a_plugins_rule_for_the_whole_grid_is_a_kind():
    plugin = grader.rule("mine", over="borders")(lambda a, b: a + b != 7)
    puzzle = made(kind="mine", plugins=plugin)
    solution = grader.grade(puzzle).solution
    assert all(int(solution[a]) + int(solution[b]) != 7 for a, b in puzzle.layout.borders)


def test_a_faulty_proposal_is_named():
    plugin = grader.rule("mine", over="cells", propose=lambda *digits: "six")(product)
    with pytest.raises(grader.GraderError, match=r"the rule mine, .* TypeError"):
        made(kind="mine", plugins=plugin)
