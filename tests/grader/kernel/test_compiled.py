"""Compiling the kernel changes nothing but its speed."""

import gc
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import grader
from grader.base.catalog import catalog_files
from grader.base.clock import OutOfTimeError, time_limit
from grader.board.board import board_for
from grader.kernel import COMPILED
from grader.kernel.links import LinkGraph
from grader.strategies.almost_locked.collection import SpareSets
from tests.grader.kernel.answers import scattered


def answers(kernel):
    return json.loads(
        subprocess.check_output(
            [sys.executable, "-m", "tests.grader.kernel.answers"],
            cwd=Path(__file__).parents[3],
            env=os.environ | {"GRADER_KERNEL": kernel},
        )
    )


@pytest.mark.skipif(not COMPILED, reason="the kernel is not compiled")
def test_the_answers_are_the_same_both_ways():
    compiled, plain = answers(""), answers("python")
    assert compiled["compiled"] and not plain["compiled"]
    for part in ("records", "searches"):
        for ours, theirs in zip(compiled[part], plain[part], strict=True):
            assert ours == theirs
    for size in (9, 16, 25):
        assert len({name for own, name, found in plain["searches"] if own == size and found}) > 15


def test_nothing_is_left_behind_by_a_puzzle():
    puzzles = [
        *list(grader.read(catalog_files("puzzles")["classics"]))[-4:],
        *grader.read(catalog_files("puzzles")["killer"]),
    ]

    def blocks_in_use():
        for puzzle in puzzles:
            grader.grade(puzzle)
        board_for.cache_clear()
        gc.collect()
        return sys.getallocatedblocks()

    blocks_in_use()
    before = blocks_in_use()
    assert blocks_in_use() - before < 100


@pytest.fixture(scope="module")
def wide_open():
    return grader.Grid.start(scattered(16, 0.35)).flat


def sweep(flat):
    graph = LinkGraph(flat)
    graph.link_truths(False)
    graph.sweep(3)


LONG_SEARCHES = [SpareSets, sweep]


@pytest.mark.parametrize("search", LONG_SEARCHES)
def test_a_long_loop_looks_at_the_time(search, wide_open):
    with pytest.raises(OutOfTimeError), time_limit(-1):
        search(wide_open)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it needs a timer's signal")
def test_ctrl_c_is_heard_inside_a_search(wide_open):
    graph = LinkGraph(wide_open)
    graph.link_truths(False)
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt) as stop:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.01)
            graph.sweep(500_000)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
    assert any(Path(entry.path).name == "links.py" for entry in stop.traceback)
