from operator import gt

import pytest
from attrs import evolve

from grader import Grid
from grader.base.bits import bitset
from grader.puzzle.clauses import Relation, Restriction
from grader.puzzle.layout import House
from grader.rules.dots.negative import NonConsecutive
from grader.rules.whole_grid.moves import AntiKnight
from tests.strategies.odd_rules import Demands, Total, consecutive
from tests.support import findings, position, removed, sketch

ONE_ROOF = {"r1c1": "12", "r1c4": "12", "r2c1": "12", "r2c4": "125"}
ROOF = {"1r2c4", "2r2c4"}
FLOOR = {"r1c1": "12", "r2c1": "12"}


def without(digits, *cells):
    return dict.fromkeys(cells, "".join(d for d in "123456789" if d not in digits))


def outside(digits, row=None, column=None, keep=()):
    line = [f"r{row or n}c{column or n}" for n in range(1, 10)]
    return without(digits, *(cell for cell in line if cell not in keep))


@pytest.mark.parametrize("strict", [False, True])
def test_type_1_empties_the_roof_of_the_pair(strict):
    assert removed("unique-rectangle", sketch(ONE_ROOF), strict=strict) == ROOF


@pytest.mark.parametrize("strict", [False, True])
def test_a_rectangle_in_four_boxes_is_harmless(strict):
    grid = sketch({"r1c1": "12", "r1c4": "12", "r4c1": "12", "r4c4": "125"})
    assert not removed("unique-rectangle", grid, strict=strict)


def test_only_the_strict_rules_need_the_pair_in_every_corner():
    grid = sketch(ONE_ROOF | {"r2c4": "156"})
    assert removed("unique-rectangle", grid) == {"1r2c4"}
    assert not removed("unique-rectangle", grid, strict=True)


def test_type_2_clears_what_sees_both_roofs():
    grid = sketch(FLOOR | {"r1c4": "125", "r2c4": "125"})
    box = {f"5r{r}c{c}" for r in (1, 2, 3) for c in (5, 6)}
    assert removed("unique-rectangle", grid) == box | {f"5r{r}c4" for r in range(3, 10)}


def test_type_3_pairs_the_roofs_with_another_cell():
    grid = sketch(FLOOR | {"r1c4": "125", "r2c4": "126", "r9c4": "56"})
    assert removed("unique-rectangle", grid) == {f"{d}r{r}c4" for d in "56" for r in range(3, 9)}
    assert min(found.length for found in findings("unique-rectangle", grid)) == 2


def test_strict_type_3_has_a_hidden_form():
    column = outside("12", column=4, keep=["r9c4"])
    grid = sketch(column | FLOOR | {"r1c4": "125", "r2c4": "126"})
    assert removed("unique-rectangle", grid, strict=True) == {f"{d}r9c4" for d in range(3, 10)}


def test_type_4_removes_the_digit_that_is_not_locked():
    grid = sketch(outside("1", column=4, keep=["r1c4", "r2c4"]) | FLOOR)
    assert removed("unique-rectangle", grid) == {"2r1c4", "2r2c4"}


def test_type_6_is_not_strict():
    rows = outside("1", row=1, keep=["r1c4"]) | outside("1", row=2, keep=["r2c1"])
    grid = sketch(rows | {"r1c1": "12", "r2c4": "12"})
    assert removed("unique-rectangle", grid) == {"1r1c4", "1r2c1"}
    assert not removed("unique-rectangle", grid, strict=True)


def test_a_hidden_rectangle_needs_both_lines():
    row = outside("1", row=2, keep=["r2c1", "r2c4"]) | {"r1c1": "12"}
    column = outside("1", column=4, keep=["r1c4", "r2c4"])
    assert removed("hidden-rectangle", sketch(row | column)) == {"2r2c4"}
    assert not removed("hidden-rectangle", sketch(row))


def test_a_loop_of_six():
    loop = dict.fromkeys(["r1c1", "r1c4", "r2c4", "r2c7", "r3c7"], "12")
    assert removed("unique-loop", sketch(loop)) >= {"1r3c1", "2r3c1"}
    assert not removed("unique-loop", sketch(loop | {"r1c1": "13"}))


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    "rule",
    [
        Demands((House("the diagonal", "extra", tuple(range(0, 81, 10))),)),
        Demands((House("the cage", "cage", (11, 12, 20, 29)),)),
        Demands((House("the cage", "cage", (0, 1)), Total("the cage", (0, 1), 7))),
        Demands((Total("the line", (0, 40), 7),)),
        Demands((Total("the long line", (0, 9, *range(72, 81)), 48),)),
        Demands((Relation("the dot", "pairing", 0, 1, consecutive),)),
        Demands((Relation("the sign", "order", 0, 9, gt),)),
        Demands((Restriction(12, bitset([1, 3, 5, 7, 9])),)),
        AntiKnight(),
        NonConsecutive(),
    ],
)
def test_a_rule_that_tells_the_two_fillings_apart_spoils_the_swap(rule, strict):
    assert not removed("unique-rectangle", sketch(ONE_ROOF, [rule]), strict=strict)


@pytest.mark.parametrize(
    "clauses",
    [
        (House("the cage", "cage", (0, 9, 10)), Total("the cage", (0, 9, 10), 9)),
        (Relation("the dot", "pairing", 0, 9, consecutive),),
        (House("the cage", "cage", (79, 80)), Total("the cage", (79, 80), 9)),
    ],
)
def test_a_rule_that_holds_either_way_does_not(clauses):
    assert removed("unique-rectangle", sketch(ONE_ROOF, [Demands(clauses)])) == ROOF


def test_a_step_rests_on_the_cells_that_no_longer_spoil_it():
    cage = Demands((House("the cage", "cage", (0, 40)),))
    (found,) = findings("unique-rectangle", sketch(ONE_ROOF | {"r5c5": "89"}, [cage]))
    assert 40 in found.proof().truths


def test_pencil_marks_that_are_clues_must_allow_the_swap():
    grid = sketch(ONE_ROOF | {"r2c4": "156"})
    puzzle = evolve(grid.puzzle, marks=tuple(grid.digit_sets))
    assert removed("unique-rectangle", Grid.played(puzzle)) == {"1r2c4"}
    assert not removed("unique-rectangle", Grid.played(evolve(puzzle, marks_are_clues=True)))


def test_the_regression_library(reference):
    names = {f"060{n}": "unique-rectangle" for n in range(6)}
    names |= {"0606": "hidden-rectangle", "0610": "bug"}
    lines = (reference / "hodoku-reglib-1.3.txt").read_text("latin-1").splitlines()
    cases = [line.split(":") for line in lines if line[:1] == ":" and line[1:5] in names]
    assert cases
    for _, code, _, cells, deleted, expected, *_ in cases:
        found = removed(names[code[:4]], position(f"{cells}:{deleted}"))
        if code.endswith("x"):
            assert not found
        else:
            assert found >= {f"{d}r{r}c{c}" for d, r, c in expected.split()}


def test_a_rectangle_carries_its_type():
    corners = dict.fromkeys(["r1c1", "r1c4"], "12")
    for number, roofs in (1, ["12", "123"]), (2, ["123", "123"]):
        grid = sketch(corners | dict(zip(["r2c1", "r2c4"], roofs, strict=True)))
        assert findings("unique-rectangle", grid)[0].proof().text.startswith(f"Type {number}. ")
