"""CSV, blocks of cells, workbooks and JSON."""

import csv
import io
import json

import openpyxl
import pytest

from grader import read
from tests.grader.readers.support import (
    SOLVED_A,
    A,
    B,
    C,
    drawn,
    from_file,
    outcome,
    rows,
    sheet,
    zeros,
)

NUMBERS = [list(map(int, row)) for row in rows(zeros(A))]
CELL_NAMES = ",".join(f"cell_{n}" for n in range(81))
TOPLESS = "." * 9 + B[9:]
KNIGHT = f"format: 1\ngivens: {A}\nrules:\n  anti-knight: true\n"
IPUZ = {"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/sudoku#1"], "puzzle": NUMBERS}


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for table in sheets:
        page = book.create_sheet()
        for row in table:
            page.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def block(cells, margin=0):
    return [[None] * margin + [int(cell) or None for cell in row] for row in rows(zeros(cells))]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (f"Lösung;Rätsel\n{SOLVED_A};{A}", [A]),
        (f"puzzle,grid\n1,{A}\n2,{B}", [A, B]),
        (f"Sudoku,,\nNr,Rätsel,Stufe\n1,bald,3\n2,{A},1", ["3: 'bald' is not a puzzle", A]),
        (f"| id | puzzle |\n|---|---|\n| 1 | {A} |", [A]),
        (f"```csv\nid,puzzle\n1,{A}\n```", [A]),
        (f'id,puzzle\n"one,{A}\ntwo,{B}\n"3\nthree",{C}', [A, B, C]),
        (f"id | puzzle\n1 | {A}\n2 | {B}", [A, B]),
        (f'id, note, puzzle\n1, "a, b", {A}', [A]),
        (f"id,puzzle\n1,{A}\nid,puzzle\n\n# a comment\n3,{B}\nTotal,2", [A, B]),
        (f"id,puzzle\n#1,{A}\nTotal eclipse,{B}", [A, B]),
        (f'id,puzzle\n1,"{drawn(A)}"\n2,"{drawn(B, " ")}"', [A, B]),
        (f'id,puzzle\n"one,{A}\ntwo,{B}\n"three",{C}', [A, B, C]),
        (f"id,puzzle\n1,{SOLVED_A}", [SOLVED_A]),
        (
            f"id,puzzle\n1,\n2,soon\n3,{A}",
            ["2: the puzzle's field is empty", "3: 'soon' is not a puzzle", A],
        ),
        (f"puzzle\n{A}\nsoon\n{B}", [A, "3: 'soon' is not a puzzle", B]),
        (f"puzzle,solution\n,{SOLVED_A}", ["2: the puzzle's field is empty"]),
        (f"id,puzzle\n1\n2,{A}", ["2: only 1 of the header's 2 fields", A]),
        (f"id,{CELL_NAMES}\n7,{','.join(zeros(A))}", [A]),
        (f"{','.join(map(str, range(81)))}\n{','.join(zeros(A))}", [A]),
        (f"Monday\n{sheet(A)}\nTuesday,,,,,,,,\n{sheet(B)}", [A, B]),
        (sheet(A) + sheet(TOPLESS) + sheet(C), [A, TOPLESS, C]),
        (f"{sheet(A, ';')};;;;;;;;\n{sheet(B, ';')}", [A, B]),
        ((sheet(A) + sheet(TOPLESS)) * 100, [A, TOPLESS] * 100),
        (f"{sheet(A)},,,,,,,,\n" * 200, [A] * 200),
        (
            ",0,1,2,3,4,5,6,7,8\n"
            + "".join(f"{n},{','.join(r)}\n" for n, r in enumerate(rows(zeros(A)))),
            [A],
        ),
        (sheet(A[:72]), ["1: the grid has 8 rows instead of 9"]),
        (workbook(block(A), [["id", "puzzle"], [1, B]], []), [A, B]),
        (workbook([["Monday"], [], *block(A, margin=2)]), [A]),
        (workbook(block(TOPLESS)), [TOPLESS]),
        (workbook(block(A[:72] + "." * 9)), [A[:72] + "." * 9]),
        (workbook([[A], [B]]), [A, B]),
        (json.dumps([A, B]), [A, B]),
        (json.dumps([NUMBERS, NUMBERS], indent=1), [A, A]),
        (json.dumps(rows(A)), [A]),
        (json.dumps([[cell or None for cell in row] for row in NUMBERS]), [A]),
        (json.dumps({"puzzles": [{"grid": NUMBERS}, {"grid": B}]}, indent=2), [A, B]),
        (json.dumps({"solution": SOLVED_A, "puzzle": A}), [A]),
        (
            f'{{"puzzle": "{A}"}}\n{{"puzzle"\n{{"puzzle": "{B}"}}',
            [A, "2: not valid JSON: expecting ':' delimiter at column 10", B],
        ),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_reads(tmp_path, content, expected):
    assert outcome(from_file(tmp_path, content)) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"puzzle,rules\n{A},diagonal,windoku", "3 fields, but the header has 2"),
        (f"puzzle,rules\n{A},diagnal", "unknown variant 'diagnal'"),
        (f"id,puzzle,solution\n1{A},{SOLVED_A}", "only 2 of the header's 3 fields"),
        ("#N/A" + sheet(A), "row 1, column 1 holds '#N/A'"),
        (sheet(A)[1:], "row 1 has 8 cells instead of 9"),
        (f"puzzle,cages\n{A},r1c1 r1c2 = 3", "'cages' are not read"),
        (f",,,,,,,,\n{sheet(A[:72])},,,,,,,,\n", "hide where the grid starts"),
        (workbook([["id", "puzzle"], [1, 4.3e78]]), "into a number"),
        (json.dumps({"puzzle": A, "cages": [[1, 2]]}), "'cages' are not read"),
        (json.dumps({"cells": 81}), "no key that holds a puzzle"),
        (json.dumps(IPUZ | {"kind": ["http://ipuz.org/sudoku/hypersudoku#1"]}), "'hypersudoku'"),
        (json.dumps(IPUZ | {"zones": [{"rect": [1, 1, 3, 3]}]}), "zones"),
        (json.dumps(IPUZ | {"puzzle": [[None] * 9] * 9}), "blocked cell"),
        ('<opensudoku><game data="version: 4&#10;0|0|1|"/></opensudoku>', "version '4'"),
        (f"givens: {A}\nrules:\n  anti-knight: true\n", "'format' is missing"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_refuses(tmp_path, content, cause):
    [entry] = from_file(tmp_path, content)
    assert cause in entry.cause


def test_columns_keep_their_text_under_unique_names(tmp_path):
    text = f'Spring\n,Name,puzzle,note,note\n0,Nº 1,{A}, ½ ,"two\r\nlines"\n1,,{B},007,=1+1\n'
    first, second = from_file(tmp_path, text)
    names = ("column_1", "Name", "note", "note_5")
    assert first.columns == tuple(zip(names, ("0", "Nº 1", " ½ ", "two\r\nlines"), strict=True))
    assert second.columns == tuple(zip(names, ("1", "", "007", "=1+1"), strict=True))
    assert (first.id, first.line, second.id, second.line) == ("Nº 1", 3, None, 5)


def test_json_keeps_its_other_keys(tmp_path):
    [puzzle] = from_file(tmp_path, f'{{"id": 7, "puzzle": "{A}", "n": 1.5, "l": [1], "no": null}}')
    assert (puzzle.id, dict(puzzle.columns)) == ("7", {"n": "1.5", "l": "[1]", "no": ""})


def test_every_way_to_state_rules_agrees(tmp_path):
    csv.writer(table := io.StringIO()).writerows([["puzzle", "yaml"], [A, KNIGHT]])
    texts = [
        KNIGHT,
        table.getvalue(),
        f'puzzle,yaml\n{A},"\'---\n{KNIGHT}"',
        f"puzzle,Rules\n{A},Anti-Knight",
        f"puzzle,rules\n{A},\uff41nti-knight.",
        f"```yaml\n{KNIGHT}```",
        f'// exported today\n{{"puzzle": "{A}", "rules": "anti-knight"}}',
        f'```json\n{{"puzzle": "{A}", "rules": "anti-knight"}}\n```',
        json.dumps({"puzzle": A, "yaml": KNIGHT}),
        json.dumps({"puzzle": A, "rules": ["anti-knight"]}),
        json.dumps({"rules": "anti-knight", "puzzles": [A]}),
        json.dumps({"format": 1, "givens": A, "rules": {"anti-knight": True}}),
        workbook([["puzzle", "rules"], [A, "anti-knight"]]),
    ]
    expected = list(read(A, rules="anti-knight"))
    assert expected[0].rules
    for text in texts:
        assert from_file(tmp_path, text) == expected, text


@pytest.mark.parametrize(
    "rest", [KNIGHT, f"puzzle,rules\n{A},diagonal", json.dumps({"puzzle": A, "rules": "diagonal"})]
)
def test_rules_after_a_list_are_not_dropped(tmp_path, rest):
    first, second = outcome(from_file(tmp_path, f"{B}\n{rest}"))
    assert first == B
    assert second.startswith("2: rules or another format start here")


@pytest.mark.parametrize("format", ["csv", "jsonl"])
def test_our_own_records_read_back(tmp_path, cli, format):
    _, records, _ = cli("grade", A, B, "--format", format)
    assert outcome(from_file(tmp_path, records)) == [A, B]


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("awkward.csv", 10),
        ("classic-random.csv", 4000),
        ("se-steps.csv", 1494),
        ("hodoku-reglib-1.3.txt", 1112),
        ("variants.jsonl", 124),
    ],
)
def test_reference_files(reference, name, count):
    assert [type(entry).__name__ for entry in read(reference / name)] == ["Puzzle"] * count


@pytest.mark.parametrize(
    "text",
    [
        f"# puzzle,rules\n{B},\n{A},anti-knight",
        f"# Spring\n# id;puzzle;rules\n# two of them\n1;{B};none\n2;{A};anti-knight",
        f"#rules,puzzle\nClassic,{B}\nanti-knight,{A}",
        f"puzzle,Variant\n{B},-\n{A},anti-knight",
        f"id,puzzle,page\n1,{B},3\n\nid,puzzle,rules\n2,{A},anti-knight",
        f"puzzle,solution\n{B},\nsolution,rules,puzzle\n{SOLVED_A},anti-knight,{A}",
    ],
)
def test_a_column_of_rules_is_never_missed(tmp_path, text):
    assert from_file(tmp_path, text) == [*read(B), *read(A, rules="anti-knight")]


def test_a_bad_row_is_no_header_for_one_word(tmp_path):
    found = from_file(tmp_path, f"id,puzzle\n1,{A}\nSudoku,to do\n3,{B}")
    assert outcome(found) == [A, "3: 'to do' is not a puzzle", B]


@pytest.mark.parametrize(
    ("packed", "cause"),
    [
        ('{"rules": "diag', "'columns' is damaged"),
        (["rules"], "'columns' is damaged"),
        (dict.fromkeys(range(2001), ""), "more columns than the limit of 2,000"),
    ],
)
def test_our_record_is_refused_if_its_rules_may_be_lost(tmp_path, packed, cause):
    record = dict.fromkeys(("source", "line", "status", "scale")) | {"puzzle": A, "columns": packed}
    assert outcome(from_file(tmp_path, json.dumps(record))) == [f"1: {cause}"]
