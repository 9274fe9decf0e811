from operator import ne

import pytest
from attrs import evolve

from grader import Grid
from grader.puzzle.clauses import Relation
from tests.strategies.odd_rules import Demands, Total
from tests.support import assert_sound, backtrack, findings, position, removed

TYPE_1 = "567.348.989165..3424389..56.5432968..294865.338671549297..63.4861.9483..438.7.96.:274"
TYPE_2 = "43.125..75..476.3.7623985413.75.2...254689713.867.3..5.2.8543766459371..873261954:923 948"
TYPE_3 = ".6.14529.29.87.5.45..29.8...3561.4821..42.635426358179657982341...531726312764958:"
TYPE_4 = (
    "4.98..7...8.79.4..7..46.198...9.83713986..25417.23.6899..5268478523..916647189532:"
    "212 312 516 323 523 526 336 543"
)


def under(line, *clauses):
    grid = position(line)
    start = Grid.start(evolve(grid.puzzle, rules=(Demands(clauses),)))
    return start.after(removes=start.live & ~grid.live)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (TYPE_1, {"2r9c4", "5r9c4"}),
        (TYPE_2, {"8r1c7", "8r2c7"}),
        (TYPE_3, {"3r2c3", "8r5c3"}),
        (TYPE_4, {"1r2c6", "2r1c6"}),
    ],
)
def test_each_type(line, expected):
    grid = position(line)
    (solution,) = backtrack(grid.values)
    assert removed("bug", grid, several_cells=True) >= expected
    assert removed("bug", grid) == (expected if line == TYPE_1 else set())
    for found in findings("bug", grid, several_cells=True):
        assert_sound(grid, found, solution)


def test_one_more_candidate_and_there_is_no_grave():
    assert not removed("bug", position(TYPE_1.removesuffix("274")))


def test_a_rule_on_open_cells_spoils_the_swap():
    r1c4, r2c7 = 3, 15
    assert not removed("bug", under(TYPE_1, Relation("the move", "apart", r1c4, r2c7, ne)))
    assert not removed("bug", under(TYPE_1, Total("the sum", (0, r1c4), 7)))


def test_a_rule_on_filled_cells_does_not():
    assert removed("bug", under(TYPE_1, Total("the sum", (0, 1), 11))) == {"2r9c4", "5r9c4"}
