import sys

import pytest
from attrs import evolve
from rich.cells import cell_len

from grader import grade, read
from grader.output.table import GradeTable, Look
from tests.batches import CLASH, EASY, TWO_SOLUTIONS, XY_WING
from tests.support import ladder


def row(text, id=None, look=None, **options):
    puzzle = evolve(next(read(text)), id=id)
    return GradeTable(ladder(), look or Look()).text(puzzle, grade(puzzle, **options))


def test_a_lower_bound_is_marked():
    assert "≥" not in row(XY_WING)
    stalled = row(XY_WING, up_to="easy")
    assert stalled.count("≥") == 2 and "stalled" in stalled and "ran out" in stalled


def test_an_error_is_shown_with_its_place():
    assert "no-solution" in row(CLASH) and "r1c2" in row(CLASH)
    assert "<argument>" in row(CLASH, id="mine")


def test_two_solutions_stand_side_by_side_with_their_differences():
    lines = [line.split() for line in row(TWO_SOLUTIONS).splitlines()]
    grids = [line for line in lines if len(line) == 8 and line[1].isdigit()]
    assert len(grids) == 4 and {grids[0][0], grids[0][4]} == {"[1]", "[3]"}
    assert [sum("[" in cell for cell in line) for line in grids] == [4, 4, 0, 0]


@pytest.mark.parametrize("puzzle", [EASY, XY_WING, "." * 81, "1" + "." * 255])
def test_it_fits_80_columns(puzzle):
    text = GradeTable(ladder(), Look()).header() + row(puzzle, up_to="easy")
    assert max(map(len, text.splitlines())) <= 80


def test_labels_stay_text():
    assert row(EASY, id="[red]\x1b[2J\n:x:").startswith(r"[red]\x1b[2J\n:x: ")


@pytest.mark.parametrize("label", ["a" * 90 + "-17", "数独" * 30 + "-17"])
def test_only_a_terminal_shortens_a_long_label(label):
    terminal = Look()
    terminal.terminal = sys.stdout
    short = row(EASY, label, terminal)
    assert "-17" in short and cell_len(short) == cell_len(row(EASY))
    assert label in row(EASY, label)
