"""Puzzles, plugins and processes for the tests of batches."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import islice, permutations
from pathlib import Path

EASY = "......41..67...3.....6.97......18.9..3.......8..56.......394.7.3.....9..4.6.8...."
POINTING = "4..8.1..........65...4.2.9...6.......9..1.2..17..3..89...5..84..5......6..71.95.2"
XY_WING = "..7..26..98..6..4....4...2.1....64..4..7....5...2.......632.17.8..9.........8.9.."
TWO_SOLUTIONS = ".2.4.4.221434321"
CLASH = "11.............."
MARKED = ".234.412.143.321"  # the one 4x4 among 9x9s, for a plugin to pick on

ENVIRONMENT = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[1])}
COMMAND = [sys.executable, "-m", "grader"]


def easy_puzzles(count):
    """So many different puzzles, by relabelling one."""
    orders = islice(permutations("123456789"), count)
    return [EASY.translate(str.maketrans("123456789", "".join(order))) for order in orders]


def write_lines(path, lines):
    path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return path


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def plugin(folder, on_marked, name="trap"):
    """A plugin that finds nothing, and runs one line of Python when it meets a 4x4."""
    lines = [
        "import os, pathlib, time",
        "from grader import strategy",
        f"@strategy({name!r}, rating=0.5)",
        "def trap(grid):",
        "    if len(grid.values) == 16:",
        f"        {on_marked}",
        "    return ()",
    ]
    return write_lines(folder / f"{name}.py", lines)


@contextmanager
def started(*arguments, command=COMMAND, **options):
    """A running process, which is killed at the end if need be."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    options = {"env": ENVIRONMENT, "encoding": "utf-8", **pipes, **options}
    with subprocess.Popen([*command, *map(str, arguments)], **options) as process:
        try:
            yield process
        finally:
            process.kill()


def finished(*arguments, input="", **options):
    """The exit code, output and errors of the command, in a process of its own."""
    with started(*arguments, **options) as process:
        out, err = process.communicate(input, timeout=120)
        return process.returncode, out, err


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def descendants(pid):
    """Linux only."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for own in lists for child in own.read_text().split()]
    return children + [below for child in children for below in descendants(child)]
