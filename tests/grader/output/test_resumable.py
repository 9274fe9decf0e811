import json
import os
import signal
from pathlib import Path

import pytest

from grader import read
from grader.output import resumable
from grader.output.resumable import ResumableFile
from tests.batches import (
    CLASH,
    EASY,
    MARKED,
    POINTING,
    XY_WING,
    easy_puzzles,
    finished,
    plugin,
    started,
    wait_for,
    write_lines,
)

PUZZLES = [CLASH, POINTING, EASY, XY_WING, POINTING]
VERSION_1 = """{"format": 1, "run": {"input": "a"}, "size": 4, "crc": 4162300063, "stream_crc": 0,
"finished": false, "tally": {"done": 2, "kept": 1, "statuses": {"solved": 1, "timeout": 1},
"grades": {"easy": 1}, "hardest": {"full-house": 1}, "needed": {"full-house": 1}}}"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_lines(Path("in.txt"), PUZZLES)


def test_a_stored_version_1_checkpoint_opens():
    Path("out").write_bytes(b"one\ntorn li")
    Path("out.resume").write_text(VERSION_1)
    file = ResumableFile(Path("out"), {"input": "a"})
    file.recall()
    assert [puzzle.line for puzzle in file.unfinished(read("in.txt"))] == [3, 4, 5]
    with file:
        file.write("two\n")
    assert Path("out").read_bytes() == b"one\ntwo\n" and file.tally.statuses["timeout"] == 1


@pytest.mark.parametrize("options", [["-o", "a.csv", "--grade", "medium"], ["-o", "a.txt"]])
def test_a_run_stopped_in_any_write_resumes_to_the_same_file(cli, monkeypatch, options):
    monkeypatch.setattr(resumable, "SAVE_SECONDS", -1)
    output, write = Path(options[1]), ResumableFile.write
    code, _, err = cli("grade", "in.txt", *options)
    whole, summary = output.read_bytes(), err[err.index("5 puzzles") :]
    for stop in range(0, len(whole), 67):

        def torn(self, text, stop=stop):
            write(self, text)
            if self.size > stop:
                os.truncate(output, stop)
                raise KeyboardInterrupt

        with monkeypatch.context() as patch:
            patch.setattr(ResumableFile, "write", torn)
            assert cli("grade", "in.txt", *options)[0] == 130
        again = cli("grade", "in.txt", *options, "--resume")
        assert output.read_bytes() == whole and again[0] == code == 3 and summary in again[2]


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize(("name", "code"), [("SIGKILL", -9), ("SIGINT", 130)])
def test_a_killed_run_resumes_to_the_same_file(cli, tmp_path, name, code):
    write_lines(Path("in.txt"), [CLASH, *easy_puzzles(20), MARKED, *PUZZLES])
    trap = plugin(tmp_path, "os.path.exists('go') or time.sleep(99)")
    arguments = ["grade", "in.txt", "--plugin", trap, "--jobs", 2, "-o"]
    output = Path("out.csv")
    with started(*arguments, output, start_new_session=True) as process:
        wait_for(lambda: output.exists() and output.read_bytes().count(b"\n") > 2)
        os.killpg(process.pid, getattr(signal, name))
        assert "Traceback" not in process.communicate(timeout=60)[1]
        assert process.returncode == code
    Path("go").touch()
    assert cli(*arguments, output, "--resume")[0] == cli(*arguments, "whole.csv")[0] == 3
    assert output.read_bytes() == Path("whole.csv").read_bytes()


def test_what_is_done_is_not_graded_again(cli, monkeypatch):
    code, _, err = cli("grade", "in.txt", "-o", "out.csv", "--resume")  # nothing to resume yet
    whole = Path("out.csv").read_bytes()
    monkeypatch.setattr("grader.batch.grading.grade_entry", lambda *_, **__: 1 / 0)
    assert cli("grade", "in.txt", "-o", "out.csv", "--resume") == (code, "", err.split("\n", 1)[1])
    assert Path("out.csv").read_bytes() == whole


def test_a_file_shorter_than_its_checkpoint_is_written_again(cli):
    cli("grade", "in.txt", "-o", "out.csv")
    whole = Path("out.csv").read_bytes()
    os.truncate("out.csv", 300)
    cli("grade", "in.txt", "-o", "out.csv", "--resume")
    assert Path("out.csv").read_bytes() == whole


def refusal(cli, *arguments):
    before = Path("out.csv").read_bytes()
    code, _, err = cli("grade", "in.txt", "-o", "out.csv", "--resume", *arguments)
    assert code == 2 and Path("out.csv").read_bytes() == before
    return err


@pytest.mark.parametrize(
    ("arguments", "what"),
    [
        ([EASY], "input"),
        (["--scale", "se"], "scale"),
        (["--rules", "anti-king"], "set of rules"),
        (["--without", "pointing"], "set of strategies"),
        (["--min-rating", 2], "filter"),
        (["--format", "jsonl"], "format"),
        (["--timeout", 5], "timeout"),
    ],
)
def test_other_options_are_refused(cli, arguments, what):
    cli("grade", "in.txt", "-o", "out.csv")
    assert f"begun with another {what};" in refusal(cli, *arguments)


def test_an_edited_input_or_plugin_is_refused(cli, tmp_path):
    cli("grade", "in.txt", "-o", "out.csv", "--plugin", plugin(tmp_path, "pass"))
    write_lines(Path("in.txt"), reversed(PUZZLES))
    assert "another input and plugin" in refusal(cli, "--plugin", plugin(tmp_path, "0"))


def test_other_puzzles_on_standard_input_are_refused():
    arguments = ["grade", "-", "-o", "out.csv", "--resume"]
    codes = [finished(*arguments, input=text)[0] for text in (EASY, POINTING, EASY)]
    assert codes == [0, 2, 0]


def test_an_edited_output_is_refused(cli):
    cli("grade", "in.txt", "-o", "out.csv")
    Path("out.csv").write_text(Path("out.csv").read_text().replace("easy", "hard"))
    assert "has been changed" in refusal(cli)


def test_a_missing_damaged_or_newer_checkpoint_is_refused(cli):
    cli("grade", "in.txt", "-o", "out.csv")
    checkpoint = Path("out.csv.resume")
    saved = json.loads(checkpoint.read_text())
    for change in ({"run": 1}, {"size": -1}, {"tally": {"done": 1, "statuses": {"odd": 1}}}):
        checkpoint.write_text(json.dumps(saved | change))
        assert "damaged" in refusal(cli)
    checkpoint.write_text(json.dumps(saved | {"format": 3}))
    assert "format 3" in refusal(cli)
    checkpoint.unlink()
    assert "missing" in refusal(cli)
