import io
import re

import pytest
from attrs import evolve

from grader import Grid, Puzzle
from grader.commands.explaining import explain
from grader.output.console import console
from grader.output.telling import print_step
from grader.output.textgrid import position_grid, step_grid
from grader.puzzle.layout import Layout
from grader.steps.step import Mark, Step, bare_snapshot, snapshot
from tests.explained import TRIAL, X_WING, sample

NOTHING = dict.fromkeys("[(-+", "")


def empty(layout):
    return Puzzle(layout, (0,) * len(layout.cells))


def read_back(text):
    """Each cell's marks by their opening sign, from a drawn classic grid. Cells may wrap."""
    head, *lines = text.splitlines()
    starts = [match.start() for match in re.finditer(r"\d+", head)]
    cells, row = {}, ""
    for line in (line for line in lines if "│" in line):
        row = line[: line.index("│")].strip() or row
        for column, start in enumerate(starts, 1):
            cell = cells.setdefault(f"r{row}c{column}", {"": "", **NOTHING})
            for sign, digits in re.findall(r"([\[(+-]?)(\w+)", line[start:].split(" ")[0]):
                cell[sign] += digits
    return cells


def marks(cells, sign):
    return {Mark(name, int(digit)) for name, cell in cells.items() for digit in cell[sign]}


@pytest.mark.parametrize("puzzle", [X_WING, TRIAL])
def test_every_step_can_be_read_back_from_plain_text_within_80_columns(puzzle):
    for step in explain(puzzle).steps:
        text = step_grid(step).plain
        cells = read_back(text)
        result = {*step.placements, *step.eliminations}
        assert max(map(len, text.splitlines())) <= 80
        assert marks(cells, "-") == set(step.eliminations)
        assert marks(cells, "+") == set(step.placements)
        assert marks(cells, "[") == set(step.pattern) - result
        assert marks(cells, "(") == set(step.accent) - result - set(step.pattern)


def test_full_cells_wrap_and_lose_no_mark():
    layout = Layout(9)
    removed = tuple(Mark(name, digit) for name in layout.names for digit in range(2, 10))
    pattern = tuple(Mark(name, 1) for name in layout.names)
    position = snapshot(Grid.start(empty(layout)))
    text = step_grid(Step(reason="", before=position, eliminations=removed, pattern=pattern)).plain
    assert max(map(len, text.splitlines())) <= 80
    assert marks(read_back(text), "-") == set(removed)
    assert marks(read_back(text), "[") == set(pattern)


def test_a_jigsaw_shows_its_regions():
    layout = Layout(4, regions=(0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3))
    assert position_grid(bare_snapshot(empty(layout)), ascii_only=True).plain.splitlines() == [
        "    1   2   3   4",
        "  +-----------+---+",
        "1 | .   .   . | . |",
        "  +---+   +---+   |",
        "2 | . | . | .   . |",
        "  |   +---+---+   |",
        "3 | .   . | . | . |",
        "  |   +---+   +---+",
        "4 | . | .   .   . |",
        "  +---+-----------+",
    ]


def test_overlapping_grids_keep_their_gaps():
    layout = Layout(4, origins=((0, 0), (2, 2)))
    assert position_grid(bare_snapshot(empty(layout))).plain.splitlines() == [
        "    1 2   3 4   5 6",
        "  ┌─────┬─────┐",
        "1 │ . . │ . . │",
        "2 │ . . │ . . │",
        "  ├─────┼─────┼─────┐",
        "3 │ . . │ . . │ . . │",
        "4 │ . . │ . . │ . . │",
        "  └─────┼─────┼─────┤",
        "5       │ . . │ . . │",
        "6       │ . . │ . . │",
        "        └─────┴─────┘",
    ]


def test_a_step_inside_one_grid_of_a_samurai_shows_that_grid():
    position = snapshot(Grid.start(sample("samurai")))
    text = step_grid(Step(reason="", before=position, cells=("r21c21",))).plain
    assert text.splitlines()[0].split() == [str(column) for column in range(13, 22)]
    assert max(map(len, text.splitlines())) <= 80


def test_a_large_grid_uses_its_own_symbols():
    position = snapshot(Grid.start(empty(Layout(16))))
    step = Step(reason="", before=position, eliminations=(Mark("r16c12", 11),))
    text = step_grid(step, width=120).plain
    assert read_back(text)["r16c12"] == NOTHING | {"": "123456789ACDEFG", "-": "B"}
    assert text.count("1..G") == 255


def test_a_plugins_words_stay_text():
    step = evolve(explain(X_WING).steps[0], reason="[red]Boo\x1b[2J :smile:", lines=("\x07",))
    print_step(console(output := io.StringIO()), step)
    assert r"[red]Boo\x1b[2J :smile:" in output.getvalue()
    assert "\x1b" not in output.getvalue() and "\x07" not in output.getvalue()
