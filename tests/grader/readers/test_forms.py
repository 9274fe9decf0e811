"""The many ways in which one puzzle is nested, packed, printed and piped."""

import bz2
import gzip
import io
import json
import lzma
import sys

import openpyxl
import pytest
from openpyxl.styles import Border, Side

from grader import read, read_text
from tests.grader.readers.support import (
    SOLVED_A,
    A,
    B,
    drawn,
    from_file,
    outcome,
    rows,
    sheet,
    zeros,
)
from tests.grader.readers.test_tables import NUMBERS, block, workbook

SOLO = "2x2:1b4b2b3b4b1"


@pytest.mark.parametrize(
    ("data", "ids"),
    [
        ({"easy": [A], "hard": [{"id": 7, "board": B}]}, [None, "7"]),
        ({"mon": A, "tue": B, "author": "Ann"}, ["mon", "tue"]),
        ({"mon": {"grid": NUMBERS, "solution": SOLVED_A}, "tue": {"grid": B}}, ["mon", "tue"]),
        ({"name": "Spring", "data": {"items": [{"value": NUMBERS}, {"value": B}]}}, [None, None]),
        ({"id": {"0": "a", "1": "b"}, "puzzle": {"0": A, "1": B}}, ["a", "b"]),
        ({"id": ["a", "b"], "puzzle": [A, B]}, ["a", "b"]),
        ({"columns": ["id", "puzzle"], "index": [0, 1], "data": [["a", A], ["b", B]]}, ["a", "b"]),
        ([[[{"value": n} for n in row] for row in NUMBERS], [*map(int, zeros(B))]], [None, None]),
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_json_however_it_is_grouped(data, ids, indent):
    found = list(read_text(json.dumps(data, indent=indent)))
    assert outcome(found) == [A, B]
    assert [(puzzle.id, puzzle.warnings) for puzzle in found] == [(id, ()) for id in ids]


@pytest.mark.parametrize(
    "data",
    [
        {"variant": "Anti-Knight", "sets": {"easy": [A]}},
        {"puzzle": A, "antiKnight": True, "diagonal": False, "cages": []},
        {"puzzle": A, "type": "anti knight sudoku", "kind": "daily"},
        {"puzzle": {"0": A}, "rules": {"0": "knight's move"}},
    ],
)
def test_json_states_a_rule(data):
    assert list(read_text(json.dumps(data))) == list(read(A, rules="anti-knight"))


def test_a_bad_value_among_keyed_puzzles_keeps_its_place():
    found = read_text(json.dumps({"1": A, "2": "soon", "3": B}))
    assert outcome(found) == [A, "1: 'soon' is not a puzzle", B]


@pytest.mark.parametrize("blank", ["-1", "None", "nan", "0.", "0.000e+00", "0E+00"])
@pytest.mark.parametrize("between", [" ", ", ", "\t"])
def test_grids_as_programs_print_them(blank, between):
    lines = [between.join(blank if c == "." else c for c in row) for row in rows(A)]
    assert outcome(read_text("\n".join(lines))) == [A]
    assert outcome(read_text(f'puzzle\n"[{", ".join(lines)}]"')) == [A]


@pytest.mark.parametrize("around", ["{}.", "({})", "[here]({}), then", "<{}>", "**{}**", "{}!"])
@pytest.mark.parametrize("cells", [A[:80] + ".", zeros(A)])
def test_links_among_punctuation(around, cells):
    link = f"https://www.sudokuwiki.org/sudoku.htm?bd={cells}"
    assert outcome(read_text("See " + around.format(link))) == [cells.replace("0", ".")]


def test_solo_ids():
    assert outcome(read(SOLO)) == ["1..4..2..3..4..1"]
    assert list(read(SOLO.replace(":", "x:"))) == list(read(SOLO, rules="diagonal"))
    assert next(read("2x3:1b4b2b3b4b1t")).layout.box == (2, 3)
    for text, cause in (
        ("3x3#123456789012345", "seed"),
        ("9j:a1b2c3d4", "'j'"),
        (SOLO + "a", "17 cells"),
    ):
        assert cause in next(read(text)).cause


def test_a_samurai_reads_back_from_its_cells_alone():
    samurai = next(read("tests/grader/readers/cases/public/input-26.txt"))
    assert list(read(str(samurai))) == [samurai] and len(samurai.givens) == 369


def test_ditto_marks_repeat_the_row_above():
    found = read_text(f'puzzle,rules\n{A},diagonal\n{B},"\n{A},"\n')
    assert list(found) == list(read(A, B, A, rules="diagonal"))


def bordered(cells, top, left):
    book = openpyxl.Workbook()
    frame = Border(*[Side("thin")] * 4)
    for n, cell in enumerate(zeros(cells)):
        book.active.cell(top + n // 9, left + n % 9, int(cell) or None).border = frame
    book.save(stream := io.BytesIO())
    return stream.getvalue()


@pytest.mark.parametrize(("top", "left"), [(1, 1), (1, 2), (2, 1), (2, 2), (5, 4)])
@pytest.mark.parametrize("empty", [range(9), range(72, 81), range(0, 81, 9), range(8, 81, 9)])
def test_a_grid_with_an_empty_edge_never_shifts_in_silence(tmp_path, top, left, empty):
    cells = "".join("." if n in empty else digit for n, digit in enumerate(SOLVED_A))
    [framed] = from_file(tmp_path, bordered(cells, top, left))
    assert (str(framed), framed.warnings) == (cells, ())
    [bare] = from_file(tmp_path, workbook([*[[]] * (top - 1), *block(cells, left - 1)]))
    assert str(bare) == cells or bare.warnings or "where the grid starts" in bare.cause


@pytest.mark.parametrize("packer", [gzip, bz2, lzma])
def test_packed_files(tmp_path, packer):
    packed = packer.compress(f"id,puzzle\n1,{A}\n".encode() + f"2,{B}\n".encode() * 5000)
    assert outcome(from_file(tmp_path, packed)) == [A] + [B] * 5000
    assert "damaged or cut short" in from_file(tmp_path, packed[:-10])[-1].cause


def test_parquet_without_pyarrow(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow.parquet", None)
    [entry] = from_file(tmp_path, b"PAR1" + bytes(500))
    assert '".[parquet]"' in entry.cause


def test_wildcards_that_no_shell_expanded(tmp_path):
    (tmp_path / "b[1].txt").write_text(B)
    (tmp_path / "a.txt").write_text(A)
    assert outcome(read(str(tmp_path / "*.txt"), str(tmp_path / "b[?].txt"))) == [A, B, B]


class Talker(io.RawIOBase):
    """A pipe whose writer sends a line at a time, and then waits for an answer."""

    def __init__(self):
        self.lines = []

    def readable(self):
        return True

    def readinto(self, buffer):
        assert self.lines, "it waits for more before it answers"
        data = self.lines.pop(0).encode()
        buffer[: len(data)] = data
        return len(data)


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("", lambda cells: f"{cells}\n"),
        ("# Week 1\n", lambda cells: f"mon: {cells} ED=1.2\n"),
        ("", lambda cells: f"1,{cells}\n"),
        ("id,puzzle,rules\n", lambda cells: f'"a, b",{cells},\r\n'),
        ("", lambda cells: json.dumps({"puzzle": cells}) + "\n"),
        ("", lambda cells: f"https://sudoku.coach/en/play/{zeros(cells)}\n"),
        ("", lambda cells: f":0000:x:{cells}:::\n"),
        ("", lambda cells: f"Grid\n{drawn(cells, ' ')}"),
        ("", lambda cells: sheet(zeros(cells))),
    ],
)
def test_standard_input_is_answered_as_it_arrives(monkeypatch, header, form):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(pipe := Talker())))
    entries = read("-")
    pipe.lines += header.splitlines(keepends=True)
    for cells in A, B, A:
        pipe.lines += form(cells).splitlines(keepends=True)
        assert str(next(entries)) == cells
