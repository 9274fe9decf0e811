from itertools import permutations

import pytest

from grader.rules.whole_grid.moves import AntiKnight
from tests.strategies.patterns import confined, removals, sentences
from tests.support import findings, sketch


def test_xy_wing():
    grid = sketch({"r1c1": "12", "r1c5": "13", "r5c1": "23"})
    assert removals("xy-wing", grid) == "3r5c5"
    assert findings("xy-wing", grid)[0].proof().notation == "(3=1)r1c5-(1=2)r1c1-(2=3)r5c1"
    assert sentences("xy-wing", grid) == [
        "The pivot r1c1 (1 or 2) sees the pincers r1c5 (1 or 3) and r5c1 (2 or 3). If the pivot is "
        "1, then r1c5 is 3; if it is 2, then r5c1 is 3. Either way, a cell that sees both pincers "
        "is not 3."
    ]


@pytest.mark.parametrize("pairs", list(permutations(["12", "13", "23"])))
def test_the_pivot_is_the_cell_that_sees_both_others(pairs):
    (z,) = set(pairs[1]) & set(pairs[2])
    grid = sketch(dict(zip(["r1c5", "r1c1", "r5c5"], pairs, strict=True)))
    assert removals("xy-wing", grid) == f"{z}r5c1"


def test_a_pincer_may_be_a_knights_move_away():
    marks = {"r3c3": "12", "r3c9": "13", "r5c4": "23"}
    assert removals("xy-wing", sketch(marks)) == ""
    assert "3r5c9" in removals("xy-wing", sketch(marks, [AntiKnight()]))


def test_xyz_wing_removes_only_what_sees_the_pivot_too():
    grid = sketch({"r1c1": "123", "r1c5": "13", "r2c2": "23"})
    assert removals("xyz-wing", grid) == "3r1c2 3r1c3"
    assert removals("xy-wing", grid) == ""
    assert removals("xyz-wing", sketch({"r1c1": "123", "r1c5": "13", "r5c1": "23"})) == ""


def test_w_wing_needs_its_bridge():
    grid = sketch({"r1c1": "12", "r5c5": "12"})
    assert removals("w-wing", confined(1, ("row 9", "r9c1 r9c5"), grid=grid)) == "2r1c5 2r5c1"
    assert removals("w-wing", confined(1, ("row 9", "r9c1 r9c5 r9c9"), grid=grid)) == ""
    assert removals("w-wing", confined(1, ("row 9", "r9c1 r9c6"), grid=grid)) == ""


def test_wxyz_wing_needs_every_x_in_sight():
    marks = {"r1c1": "1234", "r1c5": "234", "r1c8": "234", "r2c2": "14"}
    assert removals("wxyz-wing", sketch(marks)) == "4r1c2 4r1c3"
    assert removals("wxyz-wing", sketch(marks | {"r1c8": "123"})) == ""
