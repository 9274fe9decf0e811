import subprocess
import sys
from pathlib import Path

import pytest

import grader
from grader import Puzzle
from grader.base.errors import InputError, OptionError
from grader.board.board import Board
from grader.puzzle.layout import Layout
from grader.rules.cages.killer import Cage
from grader.rules.lines.thermometers import Thermometer
from grader.rules.named import VOUCH, check_variants, variants, with_variants


def empty(layout):
    return Puzzle(layout, (0,) * len(layout.cells))


@pytest.mark.parametrize("name", sorted(variants().keys() - {VOUCH}))
def test_each_name_gives_rules_once(name):
    puzzle = with_variants(empty(Layout(9)), (name,))
    assert puzzle.rules
    assert with_variants(puzzle, (name, name)) == puzzle


def test_an_unknown_name_is_refused():
    with pytest.raises(OptionError, match="did you mean 'anti-knight'"):
        check_variants(("anti-knigt",))


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Sudoku X", "diagonal"), ("anti knight", "anti-knight"), ("Anti_King", "anti-king")],
)
def test_names_are_taken_as_people_type_them(typed, name):
    meant = with_variants(empty(Layout(9)), (name,)).rules
    assert next(grader.read("." * 81, rules=typed)).rules == meant
    for rules in typed, f"{{{typed}: true}}":
        assert next(grader.read(f"format: 1\nrules: {rules}")).rules == meant


def test_windoku_needs_square_boxes():
    with pytest.raises(InputError, match="square boxes"):
        with_variants(empty(Layout(6)), ("windoku",))


@pytest.mark.parametrize(("name", "each"), [("diagonal", 2), ("windoku", 4), ("disjoint", 9)])
def test_each_overlapping_grid_gets_its_own_houses(name, each):
    layout = Layout(9, origins=((0, 0), (6, 6)))
    board = Board(layout, with_variants(empty(layout), (name,)).rules)
    assert [h.grid for h in board.houses if h.kind == "extra"].count(1) == each
    assert len(board.houses) == len(layout.houses) + 2 * each


@pytest.mark.parametrize("rule", [Cage([0, 99], 3), Cage([0, 1], 99), Thermometer(())])
def test_a_rule_made_in_code_is_checked_too(rule):
    report = grader.grade(Puzzle(Layout(9), (0,) * 81, (rule,)))
    assert report.status == "unreadable"
    assert rule.noun in report.error


def test_a_classic_loads_no_rule_class():
    code = "import grader, sys; grader.grade('1234' + '.' * 12); print(*sys.modules)"
    root = Path(grader.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    assert "grader.rules.named" in loaded
    assert "grader.rules.registry" not in loaded
