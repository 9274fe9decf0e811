"""A person can solve from the picture and its rules alone."""

from itertools import combinations
from math import dist

import pytest

from grader.output.drawing import Lettering, Path, draw
from tests.grader.output.test_drawing import puzzle_with, texts

SIDES = [
    f"r{r}c{c} r{r + down}c{c + right}"
    for r in range(1, 10)
    for c in range(1, 10)
    for down, right in ((0, 1), (1, 0))
    if r + down < 10 and c + right < 10
]


def drawn(rules):
    drawing = draw(puzzle_with(rules))
    return drawing, " ".join(key.statement for key in drawing.keys)


def paths(drawing, role):
    return [own for own in drawing.primitives if isinstance(own, Path) and own.role == role]


def pair_lines(pairs):
    return "pair-lines:\n" + "".join(f"- {pair} = not 12 21\n" for pair in pairs)


def test_a_choice_between_outside_clues_is_drawn_as_one_and_both_are_defined():
    drawing, words = drawn(
        "either:\n- numbered-rooms: [row 2 from the left = 8]\n- x-sums: [row 2 from the left = 8]"
    )
    assert texts(drawing, "label") == {"r2c0": "8?"}
    assert "Xth digit of its line" in words and "sum of the first X digits" in words


def test_any_other_choice_is_marked_where_each_branch_is():
    drawing, words = drawn("either:\n- cages: [r1c1 r1c2 = 3]\n- thermometers: [r5c5 r5c6]")
    assert texts(drawing, "label") == {"r1c1": "?A", "r5c5": "?A"} and drawing.has_notes
    assert "?A: the cage r1c1 r1c2 = 3; or the thermometer r5c5 r5c6" in words
    assert "Digits rise along a thermometer" in words


def test_a_state_machine_admits_that_its_rule_is_not_stated():
    assert "cannot be stated here" in drawn("state-machines: [r1c1 r1c2 = AAAA]")[1]


@pytest.mark.parametrize(
    ("pairs", "dots", "said"),
    [
        (SIDES, [], "any two cells that share a side are never 1 and 2"),
        (SIDES[2:], SIDES[:2], "share a side, with no black dot between them, are never"),
        (SIDES[1:], [], "share a side (but for r1c1/r1c2) are never"),
        (SIDES[:2], SIDES[:2], "two cells with any black dot between them are never"),
    ],
    ids=["all", "undotted", "but one", "dotted"],
)
def test_a_rule_of_the_whole_grid_is_said_once_and_not_drawn(pairs, dots, said):
    drawing, words = drawn(pair_lines(pairs) + f"black-dots: [{', '.join(dots)}]")
    assert said in words and not paths(drawing, "line")


def test_a_few_pair_lines_are_drawn():
    assert len(paths(drawn(pair_lines(SIDES[:3]))[0], "line")) == 3


@pytest.mark.parametrize(
    "rules",
    [
        "renbans: [r5c4 r5c5 r5c6]\nwhispers: [r5c6 r5c5 r5c4]\npalindromes: [r5c4 r5c5 r5c6]",
        "arrows: [r4c4 = r5c5 r6c6, r7c7 = r6c6 r5c5 r4c4]",
    ],
    ids=["broad", "thin"],
)
def test_lines_on_the_same_cells_run_side_by_side(rules):
    def in_the_middle(line):
        return min(line.runs[0], key=lambda point: dist(point, (4.5, 4.5)))

    lines = paths(drawn(rules)[0], "line")
    assert len(lines) > 1
    for one, other in combinations(lines, 2):
        assert dist(in_the_middle(one), in_the_middle(other)) >= (one.width + other.width) / 2


def test_an_arrow_lies_over_broad_lines_and_a_circle_on_a_line_is_no_bulb():
    drawing, _ = drawn("arrows: [r1c1 = r1c2 r1c3]\npalindromes: [r1c2 r1c3 r2c3]\nodd: [r2c3]")
    order = [own for own in drawing.layers["beneath"] if own.role != "halo"]
    assert [(own.role, bool(own.fill)) for own in order[:2]] == [("line", False), ("disc", True)]
    assert order[0].width > order[2].width and order[1].stroke


def test_marks_on_one_border_stand_apart():
    drawing, _ = drawn("black-dots: [r1c1 r1c2]\npair-lines: [r1c1 r1c2 r1c3 = 12 21 24 42]")
    (tag,) = (own for own in drawing.primitives if isinstance(own, Lettering))
    (dot,) = (own for own in paths(drawing, "disc") if own.fill == "black")
    assert min(dist(tag.centre, point) for point in dot.runs[0]) > 0.14
