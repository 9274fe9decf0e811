"""Every sample gives what samples/expected.json says."""

import json
from pathlib import Path

import pytest

from grader import Puzzle, Unreadable, read
from grader.puzzle.layout import SYMBOLS, default_box

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
CAUSES = {
    "bad_80_cells_mid_file.txt": "80 cells instead of 81",
    "bad_empty.txt": "empty",
    "bad_excel_15_digits.csv": "after the 15th is zero",
    "bad_excel_scientific.csv": "turned the puzzle into a number",
    "bad_grid_8_rows.txt": "8 rows instead of 9",
    "bad_grid_blanks_lost.txt": "blanks were lost",
    "bad_grid_ragged.txt": "row 5 has 8 cells instead of 9",
    "bad_header_only.csv": "only a header",
    "bad_hodoku_deleted_token.txt": "'41' is not three digits",
    "bad_ipuz_crossword.ipuz": "crossword",
    "bad_leading_zeros_stripped.csv": "leading zeros",
    "bad_letter_o.txt": "row 3, column 3 holds 'O' (a letter, not zero)",
    "bad_opensudoku_truncated.opensudoku": "not well formed",
    "bad_pm_missing_cell.txt": "row 5 has 8 cells instead of 9",
    "bad_rich_text.rtf": "rich text",
    "bad_sheet_two_digit_cell.tsv": "row 3, column 1 holds '12'",
    "bad_size16_mixed_alphabet.txt": "'0' could be a blank",
    "bad_sukaku_728.txt": "728 characters instead of 729",
    "bad_sukaku_misplaced.txt": "'9' in the slot for 1 of r1c1",
    "bad_two_puzzles_one_line.txt": "two different grids",
    "bad_url_share_id.txt": "share id",
}


def spelled(digits):
    return "".join(f".{SYMBOLS}"[digit] for digit in digits)


def described(puzzle):
    found = {"puzzle": spelled(puzzle.givens)}
    if puzzle.entries:
        assert not any(map(min, puzzle.givens, puzzle.entries))
        found["state"] = spelled(map(max, puzzle.givens, puzzle.entries))
    if puzzle.marks:
        slots = (digit * (marks >> digit & 1) for marks in puzzle.marks for digit in range(1, 10))
        found["candidates"] = spelled(slots)
    if puzzle.layout.box != default_box(puzzle.layout.size):
        found["box"] = list(puzzle.layout.box)
    return found


def wanted(entry):
    if isinstance(entry, str):
        return {"puzzle": entry}
    same = entry.get("state") == entry["puzzle"]
    return {k: v for k, v in entry.items() if k != "solutions" and not (k == "state" and same)}


def test_every_sample_is_expected():
    assert {file.name for file in SAMPLES.iterdir()} == {*EXPECTED, "expected.json"}


@pytest.mark.parametrize("name", EXPECTED)
def test_sample(name):
    expected, entries = EXPECTED[name], list(read(SAMPLES / name))
    faults = [entry for entry in entries if isinstance(entry, Unreadable)]
    if isinstance(expected, dict):
        [fault] = faults
        assert CAUSES[name] in fault.cause
        assert fault.line == expected.get("line", fault.line)
        expected = expected.get("puzzles", [])
    else:
        assert not faults
    puzzles = [described(entry) for entry in entries if isinstance(entry, Puzzle)]
    assert puzzles == [wanted(entry) for entry in expected]
    assert {entry.source for entry in entries} == {str(SAMPLES / name)}
