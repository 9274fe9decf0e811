import pytest

from grader.kernel.choices import choose
from grader.rules.whole_grid.moves import AntiKnight
from tests.strategies.patterns import Groups, confined, removals, sentences
from tests.support import sketch


def each_of(digits, cells):
    return " ".join(sorted(f"{digit}{cell}" for digit in digits for cell in cells.split()))


@pytest.mark.parametrize(
    ("name", "marks", "digits", "rest"),
    [
        ("naked-pair", "12 . . 12", "12", "2356789"),
        ("naked-triple", "12 . . 23 . . 13", "123", "235689"),
        ("naked-quad", "12 23 . 34 . . 124", "1234", "35689"),
    ],
)
def test_a_naked_subset_clears_its_row(name, marks, digits, rest):
    cells = {f"r1c{n}": own for n, own in enumerate(marks.split(), 1) if own != "."}
    expected = each_of(digits, " ".join(f"r1c{column}" for column in rest))
    assert removals(name, sketch(cells), house_only=True) == expected
    assert removals(name, sketch(cells | {"r1c1": "129"})) == ""


def test_a_locked_pair_clears_both_houses_in_one_step_unless_told_not_to():
    grid = sketch({"r1c1": "12", "r1c2": "12"})
    grid = confined(1, ("box 1", "r1c1 r1c2"), grid=confined(2, ("box 1", "r1c1 r1c2"), grid=grid))
    assert sentences("naked-pair", grid) == [
        "In row 1, r1c1 and r1c2 can only hold 1 or 2. These two cells use up those two digits, "
        "leaving none for the rest of row 1."
    ]
    both = sentences("naked-pair", sketch({"r1c1": "12", "r1c2": "12"}))
    assert len(both) == 2 and all("if it sees all that digit's places" in s for s in both)


def test_a_naked_pair_reaches_by_a_knights_move():
    grid = sketch({"r1c1": "12", "r1c5": "12"}, [AntiKnight()])
    assert "1r2c3" in removals("naked-pair", grid)
    assert "1r2c3" not in removals("naked-pair", grid, house_only=True)


def test_naked_subsets_work_in_cages():
    marks = {"r3c3": "12", "r4c4": "12"}
    assert removals("naked-pair", sketch(marks)) == ""
    assert removals("naked-pair", sketch(marks, [Groups(((20, 30, 80),))])) == each_of(
        "12", "r3c4 r4c3 r9c9"
    )
    assert removals("naked-pair", sketch(marks, [Groups(((20, 30),))])) == each_of(
        "12", "r3c4 r4c3"
    )


@pytest.mark.parametrize(
    ("name", "places"),
    [
        ("hidden-pair", ["r1c1 r1c4", "r1c1 r1c4"]),
        ("hidden-triple", ["r1c1 r1c4", "r1c4 r1c7", "r1c1 r1c7"]),
        ("hidden-quad", ["r1c1 r1c4", "r1c4 r1c7", "r1c7 r1c9", "r1c1 r1c4 r1c9"]),
    ],
)
def test_a_hidden_subset_clears_its_cells(name, places):
    grid = None
    for digit, own in enumerate(places[1:], 2):
        grid = confined(digit, ("row 1", own), grid=grid)
    cells = " ".join(set(" ".join(places).split()))
    expected = each_of("123456789"[len(places) :], cells)
    assert removals(name, confined(1, ("row 1", places[0]), grid=grid)) == expected
    assert removals(name, confined(1, ("row 1", places[0] + " r1c5"), grid=grid)) == ""


def test_locked_sets_count_from_one_and_must_clear_something():
    assert choose((0b0110, 0, 0b0110, 0b11010), 2, True) == [(0b1010, 0b0110)]
    assert choose((0b0110, 0, 0b0110, 0b11000), 2, True) == []
