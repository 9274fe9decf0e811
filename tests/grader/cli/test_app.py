import os
import re
import signal
from pathlib import Path

import pytest

from tests.batches import EASY, ENVIRONMENT, finished, started, write_lines

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")
full = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


def test_version(cli):
    code, out, _ = cli("--version")
    assert code == 0 and re.fullmatch(
        r"sudoku-grader \d+\.\d+\S* \((un)?compiled kernel.*\)\n", out
    )


@posix
@pytest.mark.parametrize("arguments", [["grade", EASY], ["grade", "--help"], ["--version"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        assert finished(*arguments, stdout=pipe) == (141, None, "")


@full
def test_a_full_disk_is_a_clear_error(cli):
    with Path("/dev/full").open("w") as disk:
        code, _, err = finished("grade", EASY, stdout=disk)
    assert (code, err) == (2, "sudoku-grader: cannot write the output: No space left on device\n")
    code, _, err = cli("grade", EASY, "-o", "/dev/full")
    assert (code, err) == (2, "sudoku-grader: cannot write /dev/full: No space left on device\n")


@posix
def test_ctrl_c_is_quiet_even_while_stdin_is_being_read():
    with started("grade", "-", "--format", "jsonl", "--jobs", 2) as process:
        print(EASY, file=process.stdin, flush=True)
        assert EASY in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, "")


def test_output_is_utf8_in_any_locale(tmp_path):
    puzzles = write_lines(tmp_path / "in.csv", ["id,puzzle", f"数独,{EASY}"])
    ascii_only = {**ENVIRONMENT, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "ascii"}
    code, out, _ = finished("grade", puzzles, env=ascii_only)
    assert code == 0 and "数独" in out
