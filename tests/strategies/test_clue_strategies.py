"""Each variant strategy where it must fire, where it must not, and in its own words."""

import pytest

from tests.strategies.clue_positions import effect, told, under

QUAD = "quadruples: [r1c1 r1c2 r2c1 r2c2 = 1 2]"
TWO_CAGES = "cages: [r1c1-r1c4 = 20, r1c5-r1c8 = 18]"
FIVE = "r1c3:1234 r1c4:1234"
NO_FIVES = "r3c3:12346789 r3c4:12346789 r3c2:12346789 r4c3:12346789"


def each_of(digits, cells):
    return " ".join(f"-{digits}{cell}" for cell in cells.split())


REST_OF_ROW = "r1c1 r1c2 r1c5 r1c6 r1c7 r1c8"
CASES = {
    "last-in-sum": [
        ("cages: [r1c1-r1c3 = 15]", "r1c1=2 r1c2=6", "+7r1c3"),
        ("arrows: [r1c1 r1c2 = r2c3 r2c4 r3c4]", "r1c2=4 r2c3=9 r2c4=8 r3c4=7", "+2r1c1"),
        ("cages: [r1c1-r1c3 = 15]", "r1c1=2", ""),
        ("cages: [r1c1 r1c2 = 15]", "r1c1=2 r1c2:78", "-78r1c2"),  # no solution
    ],
    "cage-combinations": [
        ("cages: [r1c1 r1c2 = 4]", "", "-2456789r1c1 -2456789r1c2"),
        ("cages: [r1c1 r1c2 = 9]", "r1c1:12 r1c2:1278", "-12r1c2"),
        ("cages: [r1c1-r1c3 = 15]", "", ""),
    ],
    "sum-bounds": [
        ("arrows: [r1c1 = r1c2-r1c4]", "", "-12345r1c1 -789r1c2 -789r1c3 -789r1c4"),
        ("arrows: [r3c3 = r3c4 r4c3]", "", "-1r3c3 -9r3c4 -9r4c3"),  # 1+1 may stand
        ("little-killers: [r1c3 down-left = 15]", "", ""),
    ],
    "sum-combinations": [
        ("arrows: [r1c1 = r1c2 r1c3]", "r1c1:345678 r1c2:13 r1c3:24", "-468r1c1"),
        ("arrows: [r1c1 = r1c2 r1c3]", "r1c1:357 r1c2:13 r1c3:24", ""),
    ],
    "order-bounds": [
        ("thermometers: [r1c1-r1c3]", "", "-89r1c1 -19r1c2 -12r1c3"),
        ("greater-than: [r1c1 > r1c2]", "r1c1:2345", "-56789r1c2"),
        ("thermometers: [r1c1 r1c2]", "r1c1:15 r1c2:26", ""),
    ],
    "pairing": [
        ("black-dots: [r1c1 r1c2]", "", "-579r1c1 -579r1c2"),
        ("non-consecutive: true", "r1c1:46", "-5r1c2 -5r2c1"),
        ("non-consecutive: true", "r1c1:45", "-45r1c2 -45r2c1"),
        ("white-dots: [r1c1 r1c2]", "", ""),
    ],
    "quadruple": [
        (QUAD, "r1c1:345 r1c2:345 r2c1:126 r2c2:127", "-6r2c1 -7r2c2"),
        (QUAD, "r1c1:345", ""),
    ],
    "renban": [
        ("renbans: [r1c1-r1c3]", "r1c1:12", "-56789r1c2 -56789r1c3"),
        ("renbans: [r1c1-r1c3]", "", ""),
    ],
    "between-line": [
        ("between-lines: [r1c1-r1c3]", "r1c1:23 r1c2:156", "-1r1c2 -12345r1c3"),
        ("between-lines: [r1c1-r1c3]", "r1c1:19 r1c2:5 r1c3:19", ""),
    ],
    "sandwich-distance": [
        ("sandwiches: [row 1 = 33]", "", each_of(19, "r1c3 r1c4 r1c5 r1c6 r1c7")),
        ("sandwiches: [row 1 = 0]", "r1c1=1", each_of(9, "r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9")),
        ("sandwiches: [row 1 = 0]", "", ""),
    ],
    "sandwich-filling": [
        (
            "sandwiches: [row 1 = 5]",
            "r1c1=1 r1c4=9",
            f"-45678r1c2 -45678r1c3 {each_of(23, 'r1c5 r1c6 r1c7 r1c8 r1c9')}",
        ),
        ("sandwiches: [row 1 = 0]", "", ""),
    ],
    "needed-digit": [
        ("cages: [r1c1 r1c2 r2c1 = 8]", "", each_of(1, "r1c3 r2c2 r2c3 r3c1 r3c2 r3c3")),
        ("renbans: [r1c1-r1c5]", "", each_of(5, "r1c6 r1c7 r1c8 r1c9")),
        ("quadruples: [r1c1 r1c2 r2c1 r2c2 = 7]", "r1c1:12 r1c2:34 r2c1:56", "+7r2c2"),
        ("cages: [r1c1 r1c2 r2c1 = 9]", "", ""),
    ],
    "innies-outies": [
        (TWO_CAGES, "", "+7r1c9"),
        ("cages: [r1c1-r1c4 = 20, r1c5-r1c9 r2c9 = 28]", "", "+3r2c9"),
        ("xv: [r1c1 r1c2 = X, r1c3 r1c4 = X, r1c5 r1c6 = X, r1c7 r1c8 = X]", "", "+5r1c9"),
        ("cages: [r1c1-r1c3 = 15, r1c4-r1c6 = 15]", "", ""),
    ],
    "innie-outie-difference": [
        ("cages: [r1c1-r1c4 = 20, r1c5-r1c8 r2c8 = 19]", "", "-123456r1c9 -456789r2c8"),
        (TWO_CAGES, "", ""),
    ],
    "cage-splitting": [
        ("{cages: [r1c1-r1c4 = 22], xv: [r1c1 r1c2 = V]}", "", "-1234567r1c3 -1234567r1c4"),
        ("{cages: [r1c1-r1c4 = 22], xv: [r2c1 r2c2 = V]}", "", ""),
    ],
    "arrangements": [
        ("whispers: [r3c2-r3c4]", NO_FIVES, "-46r3c3"),
        ("whispers: [r3c4 r3c3 r4c3]", NO_FIVES, ""),  # its ends may be equal
    ],
    "blocked-combination": [
        (
            "cages: [r1c3 r1c4 = 5]",
            f"{FIVE} r1c9:14",
            f"-23r1c1 -23r1c2 -14r1c3 -14r1c4 {each_of(23, 'r1c5 r1c6 r1c7 r1c8')}",
        ),
        ("cages: [r1c3 r1c4 = 5]", f"{FIVE} r2c9:14", ""),
    ],
    "killer-pair": [
        ("cages: [r1c3 r1c4 = 5]", f"{FIVE} r1c9:12", each_of(12, REST_OF_ROW)),
        ("cages: [r1c3 r1c4 = 5]", f"{FIVE} r1c9:15", ""),
    ],
    "clue-pair": [
        ("white-dots: [r1c3 r1c4]", "r1c3:23 r1c4:14 r1c9:13", each_of(13, REST_OF_ROW)),
        ("white-dots: [r1c3 r1c4]", "r1c3:23 r1c4:14 r1c9:15", ""),
    ],
}


@pytest.mark.parametrize(
    ("name", "rules", "marks", "expected"),
    [(name, *case) for name, cases in CASES.items() for case in cases],
)
def test_effect(name, rules, marks, expected):
    assert effect(name, under(rules, marks)) == expected


# The usual boxes, but r3c3 and r4c1 have changed places.
JIGSAW = "\n".join(
    " ".join(row)
    for row in ["aaabbbccc"] * 2
    + ["aadbbbccc", "addeeefff"]
    + ["dddeeefff"] * 2
    + ["ggghhhiii"] * 3
)


@pytest.mark.parametrize(
    ("marks", "expected"),
    [("r3c3:12", "-3456789r4c1"), ("r3c3:12 r4c1:12", ""), ("", "")],
)
def test_leftovers_hold_the_same_digits(marks, expected):
    assert effect("law-of-leftovers", under("{}", marks, regions=JIGSAW)) == expected


def test_a_digit_in_one_leftover_is_owed_to_the_other():
    assert "+7r3c3" in effect("law-of-leftovers", under("{}", "r4c1=7", regions=JIGSAW))


def test_windows_leave_a_house_of_their_own():
    removed = effect("law-of-leftovers", under("windoku: true", "r2c1=7"))
    assert removed == "-7r3c5 -7r3c9 -7r4c5 -7r4c9"


def test_the_rule_of_45_stays_within_the_houses_and_cells_allowed():
    rules = "cages: [r1c1-r1c4 r2c4-r2c1 = 37, r1c5-r1c8 r2c8-r2c5 = 36]"
    assert effect("innies-outies", under(rules), most_houses=2) == "-1234567r1c9 -1234567r2c9"
    assert effect("innies-outies", under(rules), most_houses=1) == ""
    assert effect("innies-outies", under(rules), most_cells=1) == ""


def test_a_cell_where_two_lines_cross_counts_twice():
    rules = "cages: [r1c2-r1c5 r2c1 = 20, r1c6-r1c9 r3c1 = 30, r4c1-r9c1 = 32]"
    assert "+4r1c1" in effect("innies-outies", under(rules))


def test_a_hidden_sum_needs_digits_too():
    grid = under("cages: [r1c4-r1c9 = 37]")
    rest_of_box = each_of(1, "r2c1 r2c2 r2c3 r3c1 r3c2 r3c3")
    assert rest_of_box in effect("needed-digit", grid, hidden=True)
    assert rest_of_box not in effect("needed-digit", grid)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("last-in-sum", "With 2 in r1c1 and 6 in r1c2, that leaves r1c3 = 7."),
        ("cage-combinations", "The 4 cage at r1c1 needs r1c1 + r1c2 = 4."),
        ("cage-combinations", "that can only be 1+3."),
        ("sum-bounds", "r1c1 is at least 6, as r1c2 + r1c3 + r1c4 is at least 6 (1+2+3)."),
        ("order-bounds", "r1c3 is at most 9, so r1c1 is at most 7."),
        ("pairing", "By the black dot between r1c1 and r1c2, no digit can go with 5, 7 or 9."),
        ("sandwich-filling", "The 1 and 9 can only stand in r1c1 and r1c4, with 2+3 between them."),
        ("needed-digit", "only 1+2+5 or 1+3+4, so the cells hold 1."),
        ("innies-outies", "Row 1 adds up to 45"),
        ("innies-outies", "20 + 18 = 38. The rest is in the cells left over: r1c9 = 7."),
        ("innie-outie-difference", "r1c9 = r2c8 + 6."),
        ("cage-splitting", "Subtracting leaves r1c3 + r1c4 = 17."),
        ("arrangements", "4 in r3c3 would leave only 9 for r3c2 and r3c4, which must differ."),
        ("blocked-combination", "1+4 would leave no candidate in r1c9. That leaves 2+3"),
        ("killer-pair", "1 in r1c9 leaves only 2+3. 2 in r1c9 leaves only 1+4."),
    ],
)
def test_words(name, words):
    rules, marks, _ = CASES[name][0]
    assert words in told(name, under(rules, marks))


@pytest.mark.parametrize(
    ("name", "rules", "marks", "words"),
    [
        (
            "sum-bounds",
            "cages: [r1c1-r1c5 = 16]",
            "",
            "Each of r1c1, r1c2, r1c3, r1c4 and r1c5 is at most 6, "
            "as the rest of the sum is at least 10 (1+2+3+4).",
        ),
        (
            "sum-bounds",
            "arrows: [r1c1 = r1c2-r1c5]",
            "",
            "r1c1 is at least 10, as the other side is at least 10 (1+2+3+4).",
        ),
        (
            "sum-combinations",
            "cages: [r1c1-r1c7 = 29]",
            "r1c1=8",
            "With 8 in r1c1, the 29 cage at r1c1 needs r1c2 + r1c3 + r1c4 + r1c5 + r1c6",
        ),
    ],
)
def test_a_long_sum_is_written_once(name, rules, marks, words):
    assert words in told(name, under(rules, marks))


def test_a_clue_is_not_paired_with_its_own_cell():
    assert not effect("killer-pair", under("cages: [r1c1 r1c2 = 3]", "r1c1:12 r1c2:12"))
