from grader import Grid
from tests.support import classic, findings, named, removed, sketch


def placed(name, grid):
    return {(*named(grid, found.places), found.form) for found in findings(name, grid)}


def test_a_full_house_needs_every_other_cell_filled():
    assert placed("full-house", Grid.start(classic("12345678." + "." * 72))) == {("9r1c9", "")}
    assert not placed("full-house", sketch({"r1c9": "9"}))


def test_a_naked_single_is_a_cells_last_candidate():
    assert placed("naked-single", sketch({"r1c9": "9", "r5c5": "12"})) == {("9r1c9", "")}


def test_hidden_singles_in_boxes_and_lines_are_told_apart():
    no_ones = "23456789"
    line = {f"r1c{column}": no_ones for column in range(2, 10)}
    assert placed("hidden-single", sketch(line)) == {("1r1c1", "line")}
    box = {f"r{r}c{c}": no_ones for r in (4, 5, 6) for c in (4, 5, 6) if (r, c) != (5, 5)}
    assert placed("hidden-single", sketch(box)) == {("1r5c5", "")}
    assert not placed("hidden-single", sketch({"r1c1": "1"}))


def test_pointing_and_claiming():
    box = {f"r{r}c{c}": "23456789" for r in (2, 3) for c in (1, 2, 3)}
    assert removed("pointing", sketch(box)) == {f"1r1c{column}" for column in range(4, 10)}
    assert not removed("claiming", sketch(box))
    line = {f"r1c{column}": "23456789" for column in range(4, 10)}
    assert removed("claiming", sketch(line)) == {f"1{cell}" for cell in box}
    assert not removed("pointing", sketch(line))


def test_pointing_by_a_kings_move():
    from grader.rules.whole_grid.moves import AntiKing

    kept = ("r2c3", "r3c3")
    box = {f"r{r}c{c}": "23456789" for r in (1, 2, 3) for c in (1, 2, 3) if f"r{r}c{c}" not in kept}
    beyond = removed("pointing", sketch(box, [AntiKing()])) - removed("pointing", sketch(box))
    assert beyond == {"1r2c4", "1r3c4"}


def test_a_single_says_what_ruled_out_the_rest():
    grid = Grid.start(classic("." + "1234...." + "." * 9 + "5" + "." * 8 + "6" + "." * 53))
    grid = grid.after(removes=grid.board.marks(0, 1 << 7 | 1 << 8))
    assert findings("naked-single", grid)[0].proof().text == (
        "Every digit but 9 is ruled out of r1c1: row 1 has 1, 2, 3 and 4; column 1 has 5 and 6; "
        "earlier steps have removed 7 and 8."
    )
