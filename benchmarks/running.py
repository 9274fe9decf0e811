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
    started, meter = perf_counter(), Path(__file__).with_name("meter.py")
    with subprocess.Popen(
        [sys.executable, "-I", meter, sys.executable, "-m", "grader", *map(str, arguments)],
        cwd=checkout,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as process:
        solved = 0
        for line in process.stdout or ():
            solved += b'"status": "solved"' in line
    if process.returncode not in (0, 3):  # 3 is for a puzzle that ran out of time
        sys.exit(f"{process.args!r} ended with {process.returncode}")
    cpu_seconds, megabytes = map(float, line.split())
    return Run(perf_counter() - started, cpu_seconds, megabytes, solved)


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
