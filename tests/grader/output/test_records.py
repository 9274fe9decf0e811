import csv
import io
import json

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from grader import grade
from grader.output.records import RecordFormatter, RecordWriter
from grader.reports.result import by_name
from tests.batches import CLASH, EASY, XY_WING


def written(format, *rows):
    stream = io.StringIO()
    writer = RecordWriter(stream, format)
    for record, columns in rows:
        writer.write(record | {"columns": by_name(columns)})
    return stream.getvalue()


def rows_of(*rows):
    return list(csv.reader(io.StringIO(written("csv", *rows), newline="")))


def test_csv_flattens_values():
    record = {"a": None, "b": True, "c": 2.5, "d": {"x-wing": 1}, "steps": [{"text": "é, b"}]}
    assert rows_of((record, ()))[1][:5] == [
        "",
        "true",
        "2.5",
        '{"x-wing": 1}',
        '[{"text": "é, b"}]',
    ]


def test_clashing_and_repeated_names_lose_nothing():
    own = (("Solution", "a"), ("input_Solution", "b"), ("n", "c"), ("n", "d"), ("n_2", "e"))
    assert rows_of(({"solution": "ours"}, own)) == [
        ["solution", "other_columns", "input_Solution", "input_Solution_2", "n", "n_3", "n_2"],
        ["ours", "", "a", "b", "c", "d", "e"],
    ]
    line = json.loads(written("jsonl", ({"solution": "ours"}, own)))
    assert line["solution"] == "ours" and list(line["columns"].values()) == list("abcde")


def test_later_columns_never_shift():
    first = {"id": 1}, (("a", "1a"), ("b", "1b"))
    second = {"extra": 5, "id": 2}, (("c", "2c"), ("b", "2b"))
    assert rows_of(first, second) == [
        ["id", "other_columns", "a", "b"],
        ["1", "", "1a", "1b"],
        ["2", '{"c": "2c", "extra": 5}', "", "2b"],
    ]


@pytest.mark.parametrize("label", ["=1+1", "+A1", "-A1", "@SUM(A1)", " =1", "\t1", "-1+1"])
def test_formulas_stay_text(label):
    header, row = rows_of(({"id": label}, ((label, label),)))
    assert header[2] == row[0] == row[2] == "'" + label


@pytest.mark.parametrize("label", ["-1.5", "+3", "a=b", "two\r\nlines", 'a "b"; c', "数独", "[b]"])
def test_harmless_labels_are_kept_exactly(label):
    assert rows_of(({"id": label}, ()))[1][0] == label


@given(st.text(st.sampled_from('a=,;"\\\n\r\t\x1b\x9b\x00\u202e\udc80é'), max_size=8))
def test_any_label_stays_in_its_cell_and_moves_no_cursor(label):
    row = {"id": label, "nested": [label]}, (("last", "end"),)
    (_, cells), line = rows_of(row), written("jsonl", row)
    assert len(cells) == 4 and cells[3] == "end" and json.loads(cells[1]) == [label]
    assert not set("".join(cells).replace("\r\n", "")) & set("\r\x1b\x9b\x00\u202e\udc80")
    assert line.isascii() and line[:-1].isprintable() and json.loads(line)["id"] == label


@pytest.mark.parametrize("puzzle", [EASY, XY_WING, CLASH, "1234341221434321"])
@pytest.mark.parametrize("labels", [{}, {"id": 'Zoë "1"\n', "line": None, "source": "a\\b"}])
@pytest.mark.parametrize("columns", [(), (("n", "é"), ("n", '"'))])
def test_the_quick_way_with_a_report_gives_the_same_line(puzzle, labels, columns):
    report = evolve(grade(puzzle), **labels, columns=columns)
    line = RecordFormatter("jsonl").result_text(report)
    assert line == written("jsonl", (report.to_dict(), columns))
