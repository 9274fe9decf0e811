import os
import signal
import sys

import pytest

from grader.batch.workers import WorkerPool
from tests.batches import (
    EASY,
    MARKED,
    POINTING,
    descendants,
    easy_puzzles,
    finished,
    plugin,
    records,
    started,
    wait_for,
    write_lines,
)

SPAWNING = [
    sys.executable,
    "-c",
    "import multiprocessing as m, grader.cli.app as a; m.set_start_method('spawn'); a.main()",
]


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("os._exit(7)", "failed", "the worker died on this puzzle (exit code 7)"),
        ("os.kill(os.getpid(), 9)", "failed", "the worker died on this puzzle"),
        ("raise ValueError('oops')", "failed", "ValueError: oops"),
        ("time.sleep(60)", "timeout", "had not returned"),
    ],
)
def test_a_plugin_that_misbehaves_costs_one_record(cli, tmp_path, line, status, cause):
    puzzles = write_lines(tmp_path / "in.txt", [*easy_puzzles(9), MARKED, *easy_puzzles(9)])
    options = ["--plugin", plugin(tmp_path, line), "--timeout", 2, "--format", "jsonl"]
    code, out, err = cli("grade", puzzles, "--jobs", 2, *options)
    assert [r["status"] for r in records(out)] == ["solved"] * 9 + [status] + ["solved"] * 9
    assert code == 3 and cause in records(out)[9]["error"] and "in.txt, line 10: " in err


def test_plugins_and_scales_reach_spawned_workers(tmp_path):
    scale = ["format: 1", "name: house", "extends: standard", "grades: {mild: 1, spicy: 2}"]
    options = ["--scale", write_lines(tmp_path / "house.yaml", scale), "--format", "jsonl"]
    options += ["--plugin", plugin(tmp_path, "print('bye'); os._exit(7)"), "--jobs", 2]
    code, out, err = finished("grade", EASY, MARKED, POINTING, *options, command=SPAWNING)
    assert [record["grade"] for record in records(out)] == ["mild", None, "spicy"]
    assert code == 3 and "bye" in err and "exit code 7" in err


def test_a_script_without_a_main_guard_is_told_so(tmp_path):
    lines = [
        "import multiprocessing",
        "from grader.batch.ordered import ordered_map",
        "multiprocessing.set_start_method('spawn', force=True)",
        "list(ordered_map(abs, [1], print, jobs=2))",
    ]
    code, _, err = finished(write_lines(tmp_path / "script.py", lines), command=[sys.executable])
    assert code == 1 and 'if __name__ == "__main__"' in err.splitlines()[-1]


@pytest.mark.skipif(os.name != "posix", reason="needs inherited pipes")
def test_workers_do_not_outlive_a_killed_parent(tmp_path):
    busy = tmp_path / "busy"
    trap = plugin(tmp_path, f"pathlib.Path({str(busy)!r}).touch(); time.sleep(100)")
    with started("grade", EASY, MARKED, EASY, "--plugin", trap, "--jobs", 2) as process:
        wait_for(busy.exists)
        process.kill()
        # The workers hold these pipes too, so this returns only when the last has gone.
        assert process.communicate(timeout=30)[1] == ""


def test_a_pool_ends_quietly_while_its_workers_are_starting():
    script = """
import multiprocessing, os
from grader.batch.workers import WorkerPool

pool = WorkerPool(2, multiprocessing.get_context("spawn"))
pool.submit(os.getpid)
pool.end()
assert not multiprocessing.active_children()
"""
    assert finished(script, command=[sys.executable, "-c"]) == (0, "", "")


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_the_death_of_an_idle_worker_costs_nothing():
    pool = WorkerPool(1)
    try:
        for _ in range(5):
            worker = pool.submit(os.getpid).result(30)
            os.kill(worker, signal.SIGKILL)
            assert pool.submit(os.getpid).result(30) != worker
    finally:
        pool.end()


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
def test_a_stream_goes_on_when_its_idle_workers_are_killed():
    with started("grade", "-", "-j2", "--format", "jsonl") as process:
        print(EASY, file=process.stdin, flush=True)
        assert "solved" in process.stdout.readline()
        for worker in descendants(process.pid):
            os.kill(worker, signal.SIGKILL)
        out, _ = process.communicate("\n".join(easy_puzzles(9)), timeout=60)
        assert process.returncode == 0 and len(records(out)) == 9
