"""Runs our command, or a peer, in a process of its own."""

import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

PEER_PYTHON = os.environ.get("PEER_PYTHON", ".venv-peers/bin/python")


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # at the peak
    solved: int  # how many of its records say so


def command(*arguments: object, checkout: Path | None = None) -> Run:
    """`checkout` is a folder with another release, to run in place of this one."""
    started = perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "grader", *map(str, arguments)],
        cwd=checkout,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as process:
        solved = sum(b'"status": "solved"' in line for line in process.stdout or ())
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 3):  # 3 is for a puzzle that ran out of time
        sys.exit(f"{process.args!r} ended with {process.returncode}")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Run(perf_counter() - started, usage.ru_utime + usage.ru_stime, megabytes, solved)


def grade_file(path: Path, jobs: int = 1) -> Run:
    return command("grade", path, "--jobs", jobs, "--format", "jsonl")


def peer_seconds(name: str, puzzles: Iterable[object]) -> float:
    script = Path(__file__).with_name("peers.py")
    text = "\n".join(map(str, puzzles))
    return float(subprocess.check_output([PEER_PYTHON, "-P", script, name], input=text, text=True))


def write_lines(path: Path, puzzles: Iterable[object]) -> Path:
    with path.open("w") as file:
        file.writelines(f"{puzzle}\n" for puzzle in puzzles)
    return path
