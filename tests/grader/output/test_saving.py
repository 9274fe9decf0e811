"""No command harms a file that it was not meant to write."""

import gzip
import os
import stat
import threading
from pathlib import Path

import pytest

from tests.batches import EASY, POINTING, XY_WING

PACKED = ["out.csv.gz", "out.jsonl.xz", "out.parquet"]
WRITERS = [
    *(["grade", "-o", name] for name in ["out.csv", *PACKED]),
    ["explain", "--html", "out.html"],
    ["explain", "-o", "out.txt"],
    ["draw", "-o", "out.svg"],
    ["book", "-o", "out.pdf"],
]
every_writer = pytest.mark.parametrize("words", WRITERS, ids=" ".join)
posix = pytest.mark.skipif(os.name != "posix", reason="needs modes and pipes")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("b.txt").write_text(f"{POINTING}\n")


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.yaml", "monday"])
@pytest.mark.parametrize("words", [own[:2] for own in WRITERS[3:]] + [["calibrate", "-o"]])
def test_a_glob_that_puts_puzzles_in_the_outputs_place_is_refused(cli, words, name):
    Path(name).write_text(f"{EASY}\n")
    code, _, err = cli(*words, name, "b.txt", *["--label", "level"] * ("calibrate" in words))
    assert code == 2 and "cannot write" in err
    assert Path(name).read_text() == f"{EASY}\n"


@every_writer
def test_our_own_output_may_be_replaced(cli, words):
    assert cli(*words, XY_WING)[0] == 0
    before = Path(words[-1]).read_bytes()
    assert cli(*words, "b.txt")[0] == 0
    assert Path(words[-1]).read_bytes() != before


@posix
@every_writer
def test_a_private_file_stays_private(cli, words):
    Path(words[-1]).touch(0o600)
    assert cli(*words, "b.txt")[0] == 0
    assert {stat.S_IMODE(path.stat().st_mode) for path in Path().glob("out*")} == {0o600}


@posix
@every_writer
def test_a_named_pipe_is_written_to(cli, words):
    pipe, got = Path(words[-1]), []
    os.mkfifo(pipe)
    reader = threading.Thread(target=lambda: got.append(pipe.read_bytes()), daemon=True)
    reader.start()
    assert cli(*words, "b.txt")[0] == 0
    reader.join(30)
    assert pipe.is_fifo() and len(got[0]) > 100


@every_writer
def test_a_folder_is_refused_before_any_work(cli, words):
    Path(words[-1]).mkdir()
    code, _, err = cli(*words, "b.txt")
    assert (code, err) == (2, f"sudoku-grader: cannot write {words[-1]}: it is a folder\n")
    assert sorted(map(str, Path().iterdir())) == ["b.txt", words[-1]]


@pytest.mark.parametrize("resume", [[], ["--resume"]])
@pytest.mark.parametrize(
    ("name", "beside"),
    [
        ("out.csv", ".resume"),
        *((name, end) for name in PACKED for end in (".part", ".part.resume")),
    ],
)
def test_a_file_with_the_name_of_a_working_file_is_spared(cli, name, beside, resume):
    Path(name + beside).write_text("my notes")
    code, _, err = cli("grade", "b.txt", "-o", name, *resume)
    assert code == 2 and name + beside in err
    assert Path(name + beside).read_text() == "my notes"


@pytest.mark.parametrize("name", PACKED)
def test_resuming_replaces_only_the_runs_own_finished_file(cli, name):
    Path(name).write_bytes(other := gzip.compress(b"my notes"))
    assert cli("grade", "b.txt", "-o", name, "--resume")[0] == 2
    assert Path(name).read_bytes() == other
    assert cli("grade", "b.txt", "-o", name)[0] == 0
    assert cli("grade", "b.txt", "-o", name, "--resume")[0] == 0
    Path("c.txt").write_text(EASY)
    assert cli("grade", "c.txt", "-o", name, "--resume")[0] == 2


def test_an_empty_parquet_file_has_its_columns(cli):
    parquet = pytest.importorskip("pyarrow.parquet")
    cli("grade", "b.txt", "-o", "out.parquet", "--grade", "extreme")
    table = parquet.read_table("out.parquet")
    assert table.num_rows == 0 and str(table.schema.field("rating").type) == "double"
