"""Lists of puzzles, drawn grids and positions."""

import pytest

from grader.puzzle.layout import SYMBOLS
from tests.grader.readers.support import (
    SOLVED_A,
    A,
    B,
    C,
    drawn,
    from_file,
    outcome,
    pattern,
    rows,
    zeros,
)

SMALL = "1..4..2..3..4..1"
BANDS = "\n".join(drawn(band) for band in rows(A, 27))
NUMBERS = [list(map(int, row)) for row in rows(zeros(A))]
FRAME = "+---------+\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"1000\n{A}\n{B}", [A, B]),
        (f"1\n{A}\n2\n{B}\n1234\n{C}", [A, B, C]),
        (f"2024-01-15\n{A}\n\n14.03.2021\n{B}", [A, B]),
        (f"{'-' * 81}\n{A}\n{'=' * 81}\n{'*' * 81}\n{'_' * 81}", [A]),
        (f"{SOLVED_A},{A}", [A]),
        (f"{A}:{SOLVED_A}", [A]),
        (f"{A} {SOLVED_A[:80]}", [A]),
        (f"{A}\n{SOLVED_A}\n{SOLVED_A}", [A, SOLVED_A]),
        (f"{A} # was {B}", [A]),
        (f"1234123412341234 {A}", [A]),
        (f'"{A}"\n\'{zeros(B)}\n="{zeros(C)}"', [A, B, C]),
        (f"{' '.join(A)}\n{','.join(zeros(B))}\n{','.join(C).replace('.', '')}", [A, B, C]),
        (f"first: {' '.join(rows(A))}", [A]),
        (f"{A} https://example.org/{'a' * 80}", [A]),
        (f"See https://example.org/more\n{A}", [A]),
        (f"Puzzle: {A}\nSolution: {SOLVED_A}\nDifficulty: Easy", [A]),
        (f"Sudoku\n{drawn(A)}\n{B}\n{drawn(C, ' ')}", [A, B, C]),
        (f"Puzzle\n{drawn(A)}Solution\n{drawn(SOLVED_A)}", [A]),
        (drawn(A) + drawn(B) + drawn(C), [A, B, C]),
        (f"{BANDS}\n{BANDS}", [A, A]),
        (drawn(A).replace("\n", "\n\n") * 2, [A, A]),
        (f"{FRAME}{drawn(A)}{FRAME}{FRAME}{drawn(B)}{FRAME}", [A, B]),
        (f"1\n{drawn(A)}2\n{drawn(B)}", [A, B]),
        (f"2025\n{drawn(A)}", [A]),
        (f"A B C D E F G H I\n{drawn(A, ' ')}", [A]),
        ("".join(f"{n} {' '.join(row)}\n" for n, row in enumerate(rows(A), 1)), [A]),
        (
            "".join(f"{n} {' '.join(row)}\n" for n, row in zip("ABCDEFGHI", rows(A), strict=True)),
            [A],
        ),
        ("".join(f"| {' | '.join(row)} |\n" for row in rows(A)).replace(".", " "), [A]),
        ("".join(f"> {row}\n" for row in rows(A)), [A]),
        (f"grid = {NUMBERS}".replace("], ", "],\n"), [A]),
        (f"{NUMBERS}", [A]),
        (f"grid = {NUMBERS}", [A]),
        (f"{SMALL}\n" * 16, [SMALL] * 16),
        (f"{SMALL} first\n7,{SMALL}\n1 {SMALL}", [SMALL] * 3),
        (f"{SMALL}\n{pattern(6, SYMBOLS)}\n{A}", [SMALL, pattern(6, SYMBOLS), A]),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_reads(tmp_path, text, expected):
    assert outcome(from_file(tmp_path, text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{A}\n{B}1\n{C}", [A, "2: 82 cells instead of 81", C]),
        (f"{A}\n{B[:30]}\n{C}", [A, "2: 30 cells instead of 81", C]),
        (f"{A}\n{B[:20]}\n{C}", [A, "2: 20 cells instead of 81", C]),
        (f"{A}\n12345\n{C}", [A, "2: 5 cells instead of 81", C]),
        (f"{A}\n123\n{C}", [A, "2: 3 cells instead of 81", C]),
        (f"{A}\n{'9.' * 32}\n{C}", [A, "2: 64 cells instead of 81", C]),
        (f"mon: {SMALL}\ntue: {SMALL[:15]}", [SMALL, "2: 15 cells instead of 16"]),
        (f"1 {A[:80]}", ["1: 80 cells instead of 81"]),
        (f"{A[:80]} {SOLVED_A}", ["1: 80 cells instead of 81"]),
        (f"{A}{B}", ["1: 162 cells instead of 81"]),
        (f"{' '.join(A[:80])}", ["1: 80 cells instead of 81"]),
        (f"{drawn(A[:72])}\n{drawn(B)}", ["1: the grid has 8 rows instead of 9", B]),
        (f"{drawn(A[:72])}{drawn(B)}", ["1: the grid has 17 rows instead of 9"]),
        (
            f"{FRAME}{drawn(A[:72])}{FRAME}{FRAME}{drawn(B)}",
            ["2: the grid has 8 rows instead of 9", B],
        ),
        (f"{SMALL}\n{SMALL[1:]}\n{SMALL}", [SMALL, "2: 15 cells instead of 16", SMALL]),
        (f"{drawn(A)}\nI991", ["11: the move I991 is off the grid"]),
        ("Nothing to see here", ["None: no puzzles: nothing in it looks like one"]),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_fault_costs_only_its_own_entry(tmp_path, text, expected):
    assert outcome(from_file(tmp_path, text)) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"example.org/some/folder/{A}", "is not a puzzle"),
        (f":0000:x:{A}::::0000:x:{B}:::", "12 colons"),
        (f"4.3E+78,{SOLVED_A}", "into a number"),
        (f"{A[:40]}é{A[41:]}", "row 5, column 5 holds 'é'"),
        (f"{A[:40]}A{A[41:]}", "row 5, column 5 holds 'A'"),
        (f"{A[:40]}٣{A[41:]}", "row 5, column 5 holds"),
        (drawn(f"{A[:40]}Q{A[41:]}"), "row 5, column 5 holds 'Q'"),
        (drawn(A, " ").replace(".", "12", 1), "holds '12'"),
        (f"https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros(A)}", "not classic"),
        (f"https://www.sudokuwiki.org/sudoku.htm?bd=X9B{'00' * 81}", "X9B"),
        (f"https://www.sudokuwiki.org/sudoku.htm?bd={'0a' * 81}", "old form"),
        (f"https://sudoku.coach/en/play/SCv7_32_{'f2e6' * 30}", "own encoding"),
        (f"https://example.org/killer?p={A}", "nothing is fetched"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_refuses(tmp_path, text, cause):
    [entry] = from_file(tmp_path, text)
    assert cause in entry.cause


@pytest.mark.parametrize(
    ("text", "id", "columns"),
    [
        (A, None, {}),
        (f"12. {A}", "12", {"field_1": "12."}),
        (f"week-03: {A}", "week-03", {"field_1": "week-03"}),
        (f"a4b1fd386afa {A}  1.2", "a4b1fd386afa", {"field_1": "a4b1fd386afa", "field_2": "1.2"}),
        (f"{A} ED=9.0/1.2/1.2", None, {"field_1": "ED=9.0/1.2/1.2"}),
        (f"{A} # page 12, top", "page 12, top", {"comment": "page 12, top"}),
        (f"{A},one;two,,7.2", "one;two", {"field_1": "one;two", "field_2": "", "field_3": "7.2"}),
        (f'"Monday, week 1","{A}"', "Monday, week 1", {"field_1": "Monday, week 1"}),
        (f'{A},"Monday, week 1"', "Monday, week 1", {"field_1": "Monday, week 1"}),
        (f"{A} Nº 4 (½ hour)", "Nº 4 (½ hour)", {"field_1": "Nº 4 (½ hour)"}),
        (f"{A} {SOLVED_A}", None, {"field_1": SOLVED_A}),
        (f"Grid 01\n{drawn(A)}", "Grid 01", {}),
        (f"Any tips on this?\n{drawn(A)}", None, {}),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_labels(tmp_path, text, id, columns):
    [puzzle] = from_file(tmp_path, text)
    assert (str(puzzle), puzzle.id, dict(puzzle.columns)) == (A, id, columns)


@pytest.mark.parametrize("size", range(4, 26))
@pytest.mark.parametrize("symbols", [SYMBOLS, "ABCDEFGHIJKLMNOPQRSTUVWXY"])
def test_every_size_keeps_its_alphabet(tmp_path, size, symbols):
    cells = pattern(size, symbols)
    forms = ["\n".join(" ".join(row) for row in rows(cells, size)), f"puzzle,n\n{cells},1", cells]
    for text in forms if size >= 9 or symbols == SYMBOLS else ():
        [puzzle] = from_file(tmp_path, text)
        assert (str(puzzle), puzzle.layout.symbols) == (cells, symbols[:size])


def test_a_long_run_of_grids_without_gaps(tmp_path):
    assert outcome(from_file(tmp_path, (drawn(A) + drawn(B)) * 150)) == [A, B] * 150


def test_rules_alone_show_the_boxes(tmp_path):
    top, bottom = rows("".join(f"{row}\n" for row in rows(pattern(6, SYMBOLS), 6)), 21)
    [puzzle] = from_file(tmp_path, f"{top}------\n{bottom}")
    assert puzzle.layout.box == (3, 2)


def test_marks_are_clues_only_where_the_givens_are_unknown(tmp_path):
    [sukaku] = from_file(tmp_path, "123456789" * 81)
    [marks] = from_file(tmp_path, ("123456789 " * 9 + "\n") * 9)
    [library] = from_file(tmp_path, f":0000:x:+5{'.' * 79}9:112::")
    assert sukaku == marks
    assert sukaku.marks_are_clues
    assert not library.marks_are_clues
    assert (library.givens[0], library.entries[0], library.givens[80]) == (0, 5, 9)
    assert library.marks[1] == 0b1111011100
