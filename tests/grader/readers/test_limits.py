"""A small file that unpacks to a huge one is refused before it is unpacked."""

import gzip

import pytest

import grader
from grader.readers.limits import MAX_DOCUMENT, MAX_LINE
from grader.readers.octets import Octets
from tests.batches import EASY


@pytest.mark.parametrize("nested", [False, True])
def test_a_long_text_that_parquet_rows_share_is_refused_by_its_limit(tmp_path, nested):
    arrow, parquet = pytest.importorskip("pyarrow"), pytest.importorskip("pyarrow.parquet")
    notes = arrow.DictionaryArray.from_arrays([0] * 1024, ["x" * (MAX_LINE + 1)])
    if nested:
        notes = arrow.ListArray.from_arrays(list(range(1025)), notes)
    table = arrow.table({"puzzle": [EASY] * 1024, "note": notes})
    parquet.write_table(table, tmp_path / "a.parquet", store_schema=False)
    (entry,) = grader.read(tmp_path / "a.parquet")
    assert entry.cause == f"a field is longer than the limit of {MAX_LINE:,} characters"


def test_an_endless_line_is_not_read_to_its_end(tmp_path, monkeypatch):
    path, taken, readinto = tmp_path / "a.txt.gz", [], Octets.readinto
    path.write_bytes(gzip.compress(f"{EASY}\n".encode()) + gzip.compress(b"1" * 10**7) * 100)
    monkeypatch.setattr(Octets, "readinto", lambda *a: taken.append(readinto(*a)) or taken[-1])
    first, *_, last = grader.read(path)
    assert str(first) == EASY and "so the rest was not read" in last.cause and last.line == 2
    assert sum(taken) < 2 * MAX_DOCUMENT
