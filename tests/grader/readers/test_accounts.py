"""Damage or decorate a good file, and the same puzzles come out or something is said."""

import csv
import io
import json
import random

import pytest

from grader import Puzzle, grade, read, read_text
from tests.grader.readers.support import SOLVED_A, A, B, C, drawn, from_file, rows, sheet, zeros
from tests.grader.readers.test_tables import workbook

PUZZLES = [A, B, C]


def as_csv(table, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter, lineterminator="\n").writerows(table)
    return text.getvalue()


def table_of(records):
    names = list(dict.fromkeys(name for record in records for name in record))
    return [names, *([record.get(name, "") for name in names] for record in records)]


def lines_of(records, between):
    return "".join(between.join(record.values()) + "\n" for record in records)


def titled(record, grid):
    return "".join(f"{text}\n" for name, text in record.items() if name != "puzzle") + grid + "\n"


# Each writes records: a puzzle, an id, and perhaps more.
WRITERS = {
    "csv": lambda own: as_csv(table_of(own)),
    "tabs": lambda own: as_csv(table_of(own), "\t"),
    "headless": lambda own: lines_of(own, ","),
    "list": lambda own: lines_of(own, " "),
    "workbook": lambda own: workbook(table_of(own)),
    "jsonl": lambda own: "".join(json.dumps(record) + "\n" for record in own),
    "json": lambda own: json.dumps({"puzzles": own}, indent=1),
    "keyed": lambda own: json.dumps({f"k{n}": record for n, record in enumerate(own)}),
    "drawn": lambda own: "".join(titled(r, drawn(r["puzzle"], " ")) for r in own),
    "sheet": lambda own: "".join(titled(r, sheet(zeros(r["puzzle"]))) for r in own),
}
BY_LINE = ["csv", "tabs", "headless", "list", "jsonl", "drawn", "sheet"]


def good():
    return [{"id": f"day {n}", "puzzle": cells} for n, cells in enumerate(PUZZLES, 1)]


def is_said(entries):
    return any(not isinstance(entry, Puzzle) or entry.warnings for entry in entries)


def is_same(entries):
    return [str(entry) for entry in entries] == PUZZLES


@pytest.mark.parametrize("format", WRITERS)
def test_a_good_file_says_nothing(tmp_path, format):
    entries = from_file(tmp_path, WRITERS[format](good()))
    assert is_same(entries) and not is_said(entries)


@pytest.mark.parametrize("format", WRITERS)
@pytest.mark.parametrize("victim", range(3))
def test_no_damaged_puzzle_vanishes(tmp_path, format, victim):
    cells = PUZZLES[victim]
    damages = [cells.replace(".", blank) for blank in ("□", "o", "#", "~", "—", "+", "/", "@", "")]
    damages += [cells.replace("..", "—"), cells[:40], cells[:-1], f"{cells}7", f"#{cells}"]
    for damaged in damages:
        records = good()
        records[victim]["puzzle"] = damaged
        entries = from_file(tmp_path, WRITERS[format](records))
        assert is_same(entries) or is_said(entries), damaged


@pytest.mark.parametrize("format", WRITERS)
@pytest.mark.parametrize("victim", range(3))
def test_no_label_costs_a_puzzle_in_silence(tmp_path, format, victim):
    for label in ("#7", "# 7", "// x", '"', "Total", "7", "-", "—", "[Hard]", "id", "", "Sudoku"):
        records = good()
        records[victim]["id"] = label
        entries = from_file(tmp_path, WRITERS[format](records))
        assert is_same(entries) or is_said(entries), label


@pytest.mark.parametrize("format", WRITERS)
@pytest.mark.parametrize("name", ["rules", "Variant", "type", "note", "id"])
def test_no_rule_vanishes(tmp_path, format, name):
    for victim, rule in enumerate(["Sudoku X", "anti knight", "Killer"]):
        records = good()
        records[victim][name] = rule
        entries = from_file(tmp_path, WRITERS[format](records))
        assert len(entries) == 3 and (is_said(entries) or entries[victim].rules), rule


@pytest.mark.parametrize("format", WRITERS)
def test_no_second_puzzle_vanishes(tmp_path, format):
    first, second, third = good()
    entries = from_file(tmp_path, WRITERS[format]([first, second | {"spare": third["puzzle"]}]))
    assert C in map(str, entries) or is_said(entries)


@pytest.mark.parametrize("format", BY_LINE)
def test_slips_anywhere_in_the_text(format):
    """A slip that turns one cell into another makes another puzzle; no reader can know."""
    chance, text = random.Random(format), WRITERS[format](good())
    for _ in range(150):
        starts = [0, *(n + 1 for n, symbol in enumerate(text) if symbol == "\n")]
        at = chance.choice(starts) if chance.random() < 0.5 else chance.randrange(len(text))
        slip = chance.choice(
            ['"', "#", "# ", "//", "\n", "\n\n", ",", ";", " ", "—", "[", "|", ":"]
        )
        entries = list(read_text(slipped := text[:at] + slip + text[at:]))
        assert is_same(entries) or is_said(entries), slipped


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (f"{A}\n# {B}\n", "Line 2 was left out as a comment"),
        (f"Windoku, set 3\n\nid,puzzle\n1,{A}\n", "Line 1 says 'Windoku'"),
        (f"{A}\nRules: diagonal too\n", "Line 2 says 'diagonal'"),
        (f"Variant: my own\n{A}\n", "The rules in 'Variant: my own' are not read"),
        (f"1,soon\n2,{A}\n", "Line 1 was skipped, as it holds no puzzle"),
        (f"puzzle,spare\n{A},{B}\n", "Its column 'spare' holds another puzzle"),
        (json.dumps({"puzzle": A, "meta": {"style": "jigsaw"}}), "Its column 'meta' says 'jigsaw'"),
        (f"[Puzzle]\n{drawn(A)}[Colours]\n1 2\n", "The section [Colours] on line 11"),
    ],
)
def test_warnings(text, warning):
    [puzzle] = read_text(text)
    assert str(puzzle) == A and [own[: len(warning)] for own in puzzle.warnings] == [warning]


def test_a_rule_that_is_applied_needs_no_warning():
    [puzzle] = read_text(f"Sudoku X\n{drawn(A)}", rules="diagonal")
    assert puzzle.rules and not puzzle.warnings


@pytest.mark.parametrize("note", ["diagonal symmetry", "Harrow", "2024-01-15 12:30:45", SOLVED_A])
def test_harmless_labels_get_no_warning(note):
    assert not is_said([*read_text(f"puzzle,note\n{A},{note}"), *read_text(f"{A}\n{note}")])


def test_variants_stated_above_a_list_hold_until_the_next():
    text = f"variant: Sudoku X\n{A}\n{B}\nvariant: classic\n{C}\n"
    assert list(read_text(text)) == [*read(A, B, rules="diagonal"), *read(C)]


def test_a_label_with_undecodable_bytes(tmp_path):
    data = f"id,puzzle\nZoë,{A}\n".encode() + f"1,{B}\n".encode() * 3000 + b"Ren\xe9," + C.encode()
    first, *_, last = from_file(tmp_path, data)
    assert (first.id, first.warnings) == ("Zoë", ()) and "bytes that are not" in last.warnings[0]


@pytest.mark.parametrize(
    "form",
    [
        lambda solution: f"puzzle,solution\n{A},{solution}",
        lambda solution: f"{A} {solution}",
        lambda solution: f"{drawn(A)}\n{drawn(solution)}",
        lambda solution: json.dumps(
            {"puzzle": A, "answer": [[*map(int, r)] for r in rows(solution)]}
        ),
    ],
)
def test_a_stated_solution_is_held_against_ours(form):
    cell = A.index(".")
    wrong = f"{SOLVED_A[:cell]}{int(SOLVED_A[cell]) % 9 + 1}{SOLVED_A[cell + 1 :]}"
    assert grade(form(SOLVED_A)).warnings == ()
    [warning] = grade(form(wrong)).warnings
    assert warning.endswith(f"has {wrong[cell]} at r1c{cell + 1}, not {SOLVED_A[cell]}.")


def test_text_is_never_a_file_or_standard_input(tmp_path):
    (file := tmp_path / "secret.txt").write_text(A)
    for text in str(file), str(tmp_path), str(tmp_path / "*"), "-", "":
        [entry] = read_text(text)
        assert entry.cause.startswith("no puzzles")
