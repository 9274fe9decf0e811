import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.batches import MARKED, easy_puzzles, plugin, records, started, wait_for, write_lines

# Dask opens a web server even with no dashboard, so that too is told to stay on loopback.
NODE = """
import asyncio, distributed, sys
async def main():
    here = {"host": "127.0.0.1", "port": 0, "dashboard": False, "dashboard_address": "127.0.0.1:0"}
    if sys.argv[1:]:
        node = distributed.Worker(sys.argv[1], nthreads=1, **here)
    else:
        node = distributed.Scheduler(**here)
    async with node:
        print(node.address, flush=True)
        await node.finished()
asyncio.run(main())
"""


def node(*arguments):
    return started(*arguments, command=[sys.executable, "-c", NODE], stderr=subprocess.DEVNULL)


def test_a_cluster_finishes_the_batch_when_a_worker_stops(cli, tmp_path):
    pytest.importorskip("distributed")
    puzzles = write_lines(tmp_path / "in.txt", [*easy_puzzles(30), MARKED, *easy_puzzles(30)])
    # The first worker to meet the marked puzzle says who it is, and waits to be stopped.
    who = tmp_path / "who"
    stay = "who.exists() or who.write_text(str(os.getpid())) and time.sleep(99)"
    trap = plugin(tmp_path, f"who = pathlib.Path({str(who)!r}); {stay}")
    options = [puzzles, "--plugin", trap, "--format", "jsonl"]
    with ExitStack() as stack:
        address = stack.enter_context(node()).stdout.readline().strip()
        workers = [stack.enter_context(node(address)) for _ in range(2)]
        assert all(w.stdout.readline().startswith("tcp://127.0.0.1:") for w in workers)
        run = stack.enter_context(started("grade", *options, "--scheduler", address))
        busy = int(wait_for(lambda: who.exists() and who.read_text()))
        next(worker for worker in workers if worker.pid == busy).kill()
        out, err = run.communicate(timeout=120)
    assert (run.returncode, out, err) == cli("grade", *options, "--jobs", 1)
    assert [record["status"] for record in records(out)] == ["solved"] * 61


def test_a_scheduler_that_stops_is_a_clear_error():
    pytest.importorskip("distributed")
    with node() as scheduler:
        address = scheduler.stdout.readline().strip()
        with started("grade", MARKED, "--scheduler", address) as run:
            assert "waiting for workers" in run.stderr.readline()
            scheduler.kill()
            assert run.wait(120) == 2
            (message,) = run.stderr.read().splitlines()
    assert message.startswith("sudoku-grader: the work")


def test_a_scheduler_that_does_not_answer_is_a_clear_error(cli, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("grader.batch.cluster.CONNECT_SECONDS", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # held, but not listening
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        code, out, err = cli("grade", MARKED, "--scheduler", address)
    assert (code, out) == (2, "") and f"no Dask scheduler answers at {address}" in err


def test_the_missing_extra_is_named(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    code, _, err = cli("grade", MARKED, "--scheduler", "")
    assert code == 2 and ".[dask]" in err
