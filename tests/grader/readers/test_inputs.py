"""What an input can be, and how much of it is too much."""

import io
import os
import sys
import threading
import zipfile
from itertools import islice

import pytest

from grader import read
from grader.base.decoding import HEAD
from grader.base.errors import InputError
from grader.readers import limits
from grader.readers.inputs import input_files
from tests.grader.readers.support import A, B, C, drawn, from_file, outcome, rows, sheet
from tests.grader.readers.test_tables import workbook


@pytest.mark.parametrize(
    "text",
    [
        A,
        drawn(A),
        "/".join(rows(A)),
        f"{A} ED=1.2/1.2/1.2",
        f":0000:x:{A}:::",
        " ".join(A),
        f"sudoku.coach/en/play/{A}",
        A.replace(".", "x"),
    ],
)
def test_puzzle_text(text):
    [puzzle] = read(text)
    assert (str(puzzle), puzzle.source) == (A, "<argument>")


def test_text_longer_than_a_file_name():
    [puzzle] = read("123456789" * 81)
    assert puzzle.marks


@pytest.mark.parametrize("length", [9, 20, 80, 82])
def test_a_near_miss_is_an_entry(length):
    assert outcome(read((A + B)[:length])) == [f"1: {length} cells instead of 81"]


@pytest.mark.parametrize(
    "name", ["puzles.txt", "puzzles", "2024", f"in/{A}.txt", "", "[draft].csv"]
)
def test_a_missing_file_stops_everything(name):
    with pytest.raises(InputError, match="no such file"):
        read(A, name)


def test_a_folder_is_its_puzzle_files(tmp_path):
    files = {"b.sdk": drawn(B), "a.txt": A, "c.dat": C, ".hidden.txt": A, "README.txt": "Hello"}
    files |= {"notes.md": A, "song.mp3": "\xff\xd8", "~$book.xlsx": "lock"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "empty").mkdir()
    assert outcome(read(tmp_path)) == [A, B, C]
    assert [file.name for file in input_files([tmp_path, A, "-"])] == ["a.txt", "b.sdk", "c.dat"]
    assert "no puzzle files" in next(read(tmp_path / "empty")).cause


def test_a_folder_has_its_pictures_too(tmp_path):
    for name in "a.PNG", "b.pdf", "c.txt":
        (tmp_path / name).touch()
    assert [file.name for file in input_files([tmp_path])] == ["a.PNG", "b.pdf", "c.txt"]


@pytest.mark.parametrize("label", ["€", "Nº ½", "数独", "🧩"])
def test_utf8_is_never_taken_for_another_encoding(tmp_path, label):
    assert from_file(tmp_path, f"{label},{A}")[0].id == label
    start = f"id,puzzle\n{label},{A}\n".encode()
    cut = start + b"#" * (HEAD - len(start) - 1) + "é\n".encode()  # the head ends inside it
    assert from_file(tmp_path, cut)[0].id == label


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_standard_input(monkeypatch, encoding):
    data = f"id,puzzle\nRené,{A}\n".encode(encoding)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    [puzzle] = read("-")
    assert (str(puzzle), puzzle.id, puzzle.source) == (A, "René", "<stdin>")


def test_an_accent_long_after_the_head(tmp_path):
    assert from_file(tmp_path, (f"{A}\n" * 500 + f"{B} été").encode("cp1252"))[-1].id == "été"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")
def test_a_named_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    writer = threading.Thread(target=pipe.write_text, args=(f"{A}\n{B}\n",), daemon=True)
    writer.start()
    assert outcome(read(pipe)) == [A, B]
    writer.join()


class Endless(io.RawIOBase):
    def __init__(self, header, repeated):
        self.chunks, self.repeated, self.given = [header.encode()], repeated.encode(), 0

    def readable(self):
        return True

    def readinto(self, buffer):
        data = self.chunks.pop() if self.chunks else self.repeated
        self.given += len(data)
        assert self.given < 1_000_000, "it reads far ahead"
        buffer[: len(data)] = data
        return len(data)


@pytest.mark.parametrize(
    ("header", "repeated"),
    [
        ("\n", f"{A}\n"),
        ("id,puzzle\n", f'"1",{A}\n'),
        ("\n", drawn(A)),
        ("\n", f"Grid\n{drawn(A)}"),
        ("\n", sheet(A)),
        ("\n", f'{{"puzzle": "{A}"}}\n'),
    ],
)
def test_streams(monkeypatch, header, repeated):
    monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BufferedReader(Endless(header, repeated)))
    )
    assert outcome(islice(read("-"), 300)) == [A] * 300


@pytest.mark.parametrize("line", ["{}", "1,{}", '{{"puzzle": "{}"}}'])
def test_a_long_line_costs_only_itself(tmp_path, line):
    header = "id,puzzle\n" if line == "1,{}" else "\n"
    lines = [line.format(cells) for cells in (A, "1" * 3 * limits.MAX_LINE, B)]
    found = from_file(tmp_path, header + "\n".join(lines))
    assert outcome(found) == [A, f"3: {limits.LINE_TOO_LONG}", B]


def archive(**members):
    with zipfile.ZipFile(
        stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as packed:
        for name, content in members.items():
            packed.writestr(name, content)
    return stream.getvalue()


def far_row():
    with zipfile.ZipFile(io.BytesIO(workbook([[A]]))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    far = {name: part.replace(b'<row r="1"', b'<row r="999999999"') for name, part in parts.items()}
    return archive(**far)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: '{"a": ' + "[" * 100_000, "nested deeper"),
        (lambda: "[" * 100_000, "nested deeper"),
        (lambda: "<opensudoku>" + "<a>" * 100_000, "nested deeper"),
        (lambda: "<a>" * 1000 + "</a>" * 1000, "nested deeper"),
        (lambda: '{"a": "' + "b" * limits.MAX_DOCUMENT + '"}', "longer than the limit"),
        (lambda: '<!DOCTYPE a [<!ENTITY b "c">]><opensudoku>&b;</opensudoku>', "entities"),
        (lambda: archive(**{"xl/workbook.xml": bytes(limits.MAX_UNPACKED + 1)}), "unpacks to more"),
        (lambda: archive(**{"xl/workbook.xml": "<"}), "damaged"),
        (lambda: archive(puzzles=A), "a zip archive"),
        (lambda: workbook([[1] * (limits.MAX_COLUMNS + 1)]), "more columns"),
        (lambda: A + "," * limits.MAX_COLUMNS, "more columns"),
        (far_row, "more rows"),
        (lambda: b"\x1f\x8b\x08", "cut short"),
        (lambda: bytes(5000), "not text"),
    ],
)
def test_limits_and_other_kinds_of_file(tmp_path, content, cause):
    [entry] = from_file(tmp_path, content())
    assert cause in entry.cause


def test_rules_that_do_not_fit_cost_one_entry():
    unfit, fit = read("060320003006300500105002500460600001", A, rules="windoku")
    assert "windoku" in unfit.cause.lower()
    assert fit.rules


@pytest.mark.parametrize("encoding", ["utf-16", "utf-32"])
@pytest.mark.parametrize("first", [f"{A}\n", drawn(A) + "\n"])
@pytest.mark.parametrize("end", ["", "\r\n"])
def test_a_lost_byte_is_reported(tmp_path, encoding, first, end):
    data = f"{first}{B}{end}".encode(encoding)
    *puzzles, fault = outcome(from_file(tmp_path, data[:-99] + data[-98:]))
    assert puzzles == [A] * (encoding == "utf-16") and "a byte lost" in fault


@pytest.mark.parametrize("encodings", [("utf-8", "utf-16-le"), ("utf-16", "utf-8")])
def test_text_added_in_another_encoding_is_reported(tmp_path, encodings):
    data = (f"{A}\r\n" * 60).encode(encodings[0]) + f"{B}\r\n".encode(encodings[1])
    *puzzles, fault = outcome(from_file(tmp_path, data))
    assert puzzles == [A] * 60 and fault.startswith("61: ") and "encodings mixed" in fault
