"""Each of the experts' patterns on an almost empty grid, and a near miss beside it."""

import pytest

from grader.base.bits import bitset, union
from grader.puzzle.layout import Layout
from grader.rules.cages.killer import Cage
from grader.search.solutions import first_two
from tests.strategies.patterns import BOARDS, confined, empty, removals
from tests.support import findings, named, random_minimal, sketch


def cells(names):
    return tuple(map(Layout(9).cell_named, names.split()))


def without(grid, digits, names):
    return grid.after(removes=grid.board.block(bitset(cells(names)), bitset(map(int, digits))))


def placing(grid, marks):
    """Marks such as "5r1c1"."""
    return grid.after(bitset(grid.board.candidate(*cells(m[1:]), int(m[0])) for m in marks.split()))


def removed(name, grid, kind=None):
    """What a strategy removes from a position that has solutions, by steps of one kind or any."""
    assert first_two(grid)
    found = [own for own in findings(name, grid) if kind in (None, type(own.reason).__name__)]
    assert all(own.proof().text.endswith(".") for own in found)
    return named(grid, union(own.removes for own in found))


def marks(digits, names):
    return {digit + name for digit in digits for name in names.split()}


def sparse(*houses):
    """With a digit placed nowhere, it has too many places for the search."""
    return placing(confined(1, *houses), "1r5c8")


def test_franken_fish():
    bases = ("row 1", "r1c1 r1c4"), ("box 5", "r4c4 r4c5 r6c4 r6c5")
    removes = removals("franken-fish", sparse(*bases, ("row 9", "r9c1 r9c5")))
    assert set(removes.split()) == marks("1", "r2c1 r3c1 r4c1 r6c1 r7c1 r8c1") | marks(
        "1", "r2c4 r3c4 r7c4 r8c4 r2c5 r3c5 r7c5 r8c5"
    )
    assert not removals("franken-fish", sparse(*bases, ("row 9", "r9c1 r9c5 r9c9")))


def test_mutant_fish():
    column = "column 1", "r2c1 r7c1"
    assert removals("mutant-fish", sparse(("row 1", "r1c2 r1c7"), column)) == "1r7c7"
    assert not removals("mutant-fish", sparse(("row 1", "r1c2 r1c4 r1c7"), column))


def firework(grid, digits, row, column):
    return without(without(grid, digits, row), digits, column)


ROW, COLUMN = "r1c4 r1c5 r1c6 r1c7 r1c8", "r4c1 r5c1 r6c1 r7c1 r8c1"


def test_triple_fireworks():
    expected = marks("456789", "r1c1 r1c9 r9c1") | marks("123", "r2c2 r2c3 r3c2 r3c3")
    assert removed("fireworks", firework(empty(), "123", ROW, COLUMN)) == expected
    third_wing = firework(firework(empty(), "12", ROW, COLUMN), "3", ROW, COLUMN[5:])
    assert not removed("fireworks", third_wing)


@pytest.mark.parametrize(("digits", "fires"), [("34", True), ("23", False)])
def test_quad_fireworks(digits, fires):
    grid = firework(empty(), "12", ROW, COLUMN)
    grid = firework(grid, digits, "r9c2 r9c3 r9c4 r9c5 r9c6", "r2c9 r3c9 r4c9 r5c9 r6c9")
    expected = marks("3456789", "r1c1") | marks("1256789", "r9c9") | marks("56789", "r1c9 r9c1")
    expected |= marks("12", "r2c2 r2c3 r3c2 r3c3") | marks("34", "r7c7 r7c8 r8c7 r8c8")
    assert removed("fireworks", grid) == (expected if fires else set())


def loop(first="1256"):
    pairs = {"r2c1 r2c3": first, "r2c7 r2c9": "1278", "r1c8 r3c8": "2478", "r7c8 r9c8": "2456"}
    pairs |= {"r8c7 r8c9": "3456", "r8c1 r8c3": "3478", "r7c2 r9c2": "1378", "r1c2 r3c2": "1356"}
    grid = sketch({cell: digits for pair, digits in pairs.items() for cell in pair.split()})
    return placing(grid, "4r2c2 3r2c8 2r8c2 1r8c8")


def test_sk_loop():
    expected = marks("12", "r2c4 r2c5 r2c6") | marks("24", "r5c8") | marks("56", "r1c1 r9c9")
    assert removed("sk-loop", loop()) >= expected | marks("78", "r1c9 r9c1")
    assert not removed("sk-loop", loop("12569"))


def crossing(missing):
    """Where they do not cross, four rows are given their low digits and four columns their high."""
    lines, solution = (0, 3, 6, 7), random_minimal(0)[1]
    givens = [
        f"{digit}r{cell // 9 + 1}c{cell % 9 + 1}"
        for cell, digit in enumerate(solution)
        if (cell // 9 in lines, cell % 9 in lines) == (digit < 5, digit >= 5)
    ]
    return placing(empty(), " ".join(givens[missing:]))


@pytest.mark.parametrize("name", ["msls", "set-equivalence"])
def test_rows_against_columns(name):
    assert removed(name, crossing(missing=0))
    assert not removed(name, crossing(missing=3))


def exocet(digits="123", rows=("47", "58", "69"), companions="r3c4 r2c7", start=None):
    """The base is r1c1 and r1c2, the targets r2c4 and r3c7, and each digit keeps some rows."""
    grid = without(start or empty(), set("123456789") - set(digits), "r1c1 r1c2")
    for digit, own in zip(digits, rows, strict=True):
        others = (f"r{row}c{column}" for row in "456789" if row not in own for column in "347")
        grid = without(grid, digit, " ".join(others))
    return without(grid, digits, companions)


def test_exocet():
    assert removed("exocet", exocet()) == marks("456789", "r2c4 r3c7")
    assert not removed("exocet", exocet(rows=("47", "58", "469")))
    assert not removed("exocet", exocet(companions="r3c4"))


def test_an_exocet_counts_the_digits_that_are_placed():
    assert not removed("exocet", placing(exocet(rows=("457", "58", "69")), "1r5c3"))
    assert not removed("exocet", placing(exocet(companions="r3c4"), "1r2c7"))


def test_an_exocet_needs_regular_boxes():
    assert not findings("exocet", exocet(start=empty(*BOARDS["jigsaw"])))


def test_what_follows_from_an_exocet():
    assert removed("exocet", exocet(rows=("47", "58", "6")), "TooScarce") == marks(
        "3", "r1c1 r1c2 r2c4 r3c7"
    )
    no_mirror = without(exocet(), "1", "r3c8 r3c9")
    assert removed("exocet", no_mirror, "Mirror") >= {"1r2c4"}
    known = confined(1, ("box 1", "r1c1 r1c2"), grid=exocet())
    assert removed("exocet", known, "Known") >= marks("1", "r2c8 r3c5 r4c1 r7c9")


def test_double_exocet():
    grid = exocet("1234", ("47", "58", "69", "48"), "r3c4 r2c7 r1c3")
    grid = without(grid, "56789", "r3c5 r3c6")
    expected = marks("1234", "r1c4 r1c5 r1c6 r3c1 r3c2 r3c3 r2c8 r2c9")
    assert removed("exocet", grid, "DoubleExocet") == expected


FALLING = "r1c1 r2c2 r3c3 r1c4 r2c5 r3c6 r4c1 r5c2 r6c3"


@pytest.mark.parametrize(
    ("last", "guardians", "expected"),
    [
        ("r4c6 r5c5 r6c4", {"r1c1": "45"}, marks("123", "r1c1")),
        ("r4c6 r5c5 r6c4", {"r1c1": "4", "r2c5": "4"}, marks("4", "r1c5 r1c6 r2c1 r2c3")),
        ("r4c6 r5c5 r6c4", {"r1c1": "4", "r2c5": "5"}, set()),
        ("r4c4 r5c5 r6c6", {"r1c1": "45"}, set()),
    ],
)
def test_tridagon(last, guardians, expected):
    grid = sketch({cell: "123" + guardians.get(cell, "") for cell in f"{FALLING} {last}".split()})
    assert removed("tridagon", grid) == expected


CORNERS = [
    "r1c1 r1c2 r2c1 r2c2",
    "r1c8 r1c9 r2c8 r2c9",
    "r8c1 r8c2 r9c1 r9c2",
    "r8c8 r8c9 r9c8 r9c9",
]


def test_a_digit_missing_from_the_corners_leaves_the_ring():
    grid = placing(without(empty(), "9", " ".join(CORNERS)), "9r5c5")
    found = findings("set-equivalence", grid)[0]
    assert "Phistomefel's ring. There is no place for 9 in the corners" in found.proof().text
    assert named(grid, found.removes) >= marks("9", "r3c3 r3c4 r6c7 r7c7")
    near_miss = placing(without(empty(), "9", " ".join(CORNERS)[5:]), "9r5c5")
    assert not removed("set-equivalence", near_miss)


def test_the_ring_ties_a_killers_cages_together():
    ring = ["r3c3 r3c4 r3c5 r3c6", "r3c7 r4c7 r5c7 r6c7", "r7c7 r7c6 r7c5 r7c4", "r6c3 r5c3 r4c3"]
    totals = [20, 20, 20, 20, 20, 20, 20, 13]
    cages = [Cage(cells(own), total) for own, total in zip(CORNERS + ring, totals, strict=True)]
    grid = empty(rules=tuple(cages))
    removed = union(found.removes for found in findings("sum-argument", grid))
    assert named(grid, removed & grid.board.in_cell[cells("r7c3")[0]]) == marks("12345689", "r7c3")
    assert not findings("set-equivalence", grid)
