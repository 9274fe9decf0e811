from grader.strategies.almost_locked.collection import almost_locked_sets
from tests.strategies.patterns import planted, removals, sentences
from tests.support import findings, sketch


def all_sets(grid):
    sets = almost_locked_sets(grid)
    return [sets.as_reason(grid, n) for n in range(len(sets))]


def small_sets(grid):
    names = grid.board.names
    return {names.cells(s.cells) for s in all_sets(grid) if s.cells.bit_count() < 5}


def test_a_set_is_listed_once_and_holds_no_naked_subset():
    grid = sketch({"r1c1": "12", "r1c2": "12", "r1c3": "134", "r1c9": "13"})
    sets = all_sets(grid)
    assert len({found.cells for found in sets}) == len(sets)
    assert {"r1c1", "r1c1 and r1c9", "r1c1, r1c3 and r1c9"} <= small_sets(grid)
    assert not any("r1c1, r1c2" in cells for cells in small_sets(grid))


def test_sets_are_bounded_on_large_boards_only():
    for kind, most in ("classic", 8), ("16x16", 4):
        grid = sketch({}) if kind == "classic" else planted(kind, 0)[0]
        assert max(found.cells.bit_count() for found in all_sets(grid)) == most


def test_als_xz():
    marks = {"r1c1": "12", "r1c5": "23", "r5c1": "14", "r5c9": "34"}
    assert removals("als-xz", sketch(marks)) == "3r1c9 3r5c5"
    assert removals("als-xz", sketch(marks | {"r5c9": "134"})) == ""
    assert sentences("als-xz", sketch(marks))[0] == (
        "Each of these sets has just one more digit than cells, so it can go without only one: "
        "Set A is r5c1 and r5c9 in row 5: 2 cells for the digits 1, 3 and 4. "
        "Set B is r1c1 and r1c5 in row 1: 2 cells for the digits 1, 2 and 3. "
        "If set A has no 3, its cells need all its other digits, and 1 goes in r5c1. "
        "That rules 1 out of r1c1. With no 1 left for set B, its cells need all its other digits, "
        "and 3 goes in r1c5. So set A or set B holds 3, and a cell that sees r1c5 and r5c9 cannot."
    )


def test_doubly_linked_sets_lock_all_their_digits():
    grid = sketch({"r1c1": "13", "r1c5": "23", "r5c1": "14", "r5c5": "24"})
    assert {"1r9c1", "2r9c5", "3r1c9", "4r5c9"} <= set(removals("als-xz", grid).split())
    assert any("each needs all its other digits" in text for text in sentences("als-xz", grid))


CHAIN = {"r1c1": "91", "r1c4": "12", "r2c5": "23", "r5c5": "34", "r5c8": "45", "r9c8": "59"}


def test_als_xy_wing():
    assert "9r9c1" not in removals("als-xz", sketch(CHAIN))
    assert "9r9c1" in removals("als-xy-wing", sketch(CHAIN))
    assert "9r9c1" not in removals("als-xy-wing", sketch(CHAIN | {"r2c5": "237"}))


def test_als_chain_goes_further():
    grid = sketch(CHAIN | {"r9c8": "56", "r8c9": "67", "r8c2": "79"})
    assert "9r2c2" not in removals("als-xy-wing", grid)
    assert "9r2c2" in removals("als-chain", grid)
    assert max(found.length for found in findings("als-chain", grid)) == 4


def test_death_blossom_needs_a_petal_for_each_digit_of_the_stem():
    marks = {"r1c1": "123", "r1c4": "19", "r2c2": "28", "r2c3": "89", "r1c5": "39"}
    assert "9r2c4" in removals("death-blossom", sketch(marks))
    assert "9r2c4" not in removals("death-blossom", sketch(marks | {"r1c1": "1234"}))


def test_sue_de_coq_clears_the_line_and_the_box():
    marks = {"r1c1": "1234", "r1c2": "1234", "r1c7": "12", "r2c3": "34"}
    line = [f"{d}r1c{c}" for d in "12" for c in "345689"]
    box = [f"{d}r{r}c{c}" for d in "34" for r, c in ["13", "21", "22", "31", "32", "33"]]
    assert removals("sue-de-coq", sketch(marks)).split() == line + box
    assert removals("sue-de-coq", sketch(marks | {"r2c3": "23"})) == ""
