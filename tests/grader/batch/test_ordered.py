import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing
from itertools import count, islice
from threading import Event

import pytest

from grader.base.errors import GraderError, InputError, OptionError
from grader.batch import ordered
from grader.batch.chunks import AHEAD, MAX_CHUNK, run_chunk
from grader.batch.ordered import HANDFUL, ordered_map


def cause(item, why):
    return why


def pid(item):
    return os.getpid()


def uneven(n):
    if n % 500 == 499:
        time.sleep(0.35)  # past a chunk's limit, so that the rest of it is shared out
    return n


def raises_at_seven(n):
    return 1 / (n - 7)


def dies_at_tens(n):
    return n if n % 10 else os._exit(9)


@pytest.mark.parametrize("jobs", [1, 2, None])
def test_results_keep_their_order(jobs):
    assert list(ordered_map(uneven, range(1500), cause, jobs=jobs)) == list(range(1500))


@pytest.mark.parametrize("jobs", [1, 2, None])
@pytest.mark.parametrize("slow_items", [False, True])
def test_no_items_give_no_results(jobs, slow_items):
    assert list(ordered_map(abs, [], cause, jobs=jobs, slow_items=slow_items)) == []


@pytest.mark.parametrize("slow_items", [False, True])
def test_endless_items_are_read_only_a_bounded_way_ahead(slow_items):
    items, others = count(), set(multiprocessing.active_children())
    with closing(ordered_map(uneven, items, cause, jobs=2, slow_items=slow_items)) as results:
        assert list(islice(results, 1000)) == list(range(1000))
    assert next(items) < 1000 + 4 * AHEAD + MAX_CHUNK
    assert set(multiprocessing.active_children()) <= others


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_exception_costs_one_item(jobs):
    results = list(ordered_map(raises_at_seven, range(20), cause, jobs=jobs))
    assert results.pop(7) == "unexpected ZeroDivisionError: division by zero"
    assert results == [1 / (n - 7) for n in range(20) if n != 7]


DIED = [n if n % 10 else "the worker died on this puzzle (exit code 9)" for n in range(35)]


def test_a_dead_worker_costs_one_item():
    assert list(ordered_map(dies_at_tens, range(35), cause, jobs=2)) == DIED


def test_the_work_ends_even_if_every_item_kills_its_worker():
    assert list(ordered_map(dies_at_tens, [0] * 6, cause, jobs=2)) == DIED[:1] * 6


def test_our_workers_take_over_from_a_broken_process_pool():
    with ProcessPoolExecutor(2) as pool:
        assert list(ordered_map(dies_at_tens, range(35), cause, executor=pool)) == DIED


def test_an_executor_is_left_running():
    with ThreadPoolExecutor(2) as pool:
        assert list(ordered_map(abs, range(900), cause, executor=pool)) == list(range(900))
        assert pool.submit(abs, -1).result() == 1


def test_an_executor_that_has_stopped_is_a_clear_error():
    pool = ThreadPoolExecutor(1)
    pool.shutdown()
    with pytest.raises(GraderError, match="after shutdown"):
        list(ordered_map(abs, [1], cause, executor=pool))


def test_only_more_than_a_handful_get_workers(monkeypatch):
    monkeypatch.setattr(ordered, "cores", lambda: 2)
    monkeypatch.setattr("grader.batch.feed.PATIENCE", 60)
    assert set(ordered_map(pid, range(HANDFUL), cause)) == {os.getpid()}
    assert os.getpid() not in set(ordered_map(pid, range(HANDFUL + 1), cause))


def test_a_slow_handful_gets_workers_too(monkeypatch):
    monkeypatch.setattr(ordered, "cores", lambda: 2)
    monkeypatch.setattr(ordered, "SECONDS_ALONE", 0)
    assert list(ordered_map(pid, range(5), cause))[-1] != os.getpid()


def test_a_chunk_past_its_limit_gives_back_the_rest():
    assert run_chunk(uneven, [499, 500], limit=0.1)[0] == [499]


@pytest.mark.parametrize("jobs", [2, None])
def test_a_pause_in_the_items_holds_back_no_result(jobs):
    seen = Event()

    def items():
        yield 1
        yield 2 if seen.wait(60) else -3

    results = ordered_map(abs, items(), cause, jobs=jobs, slow_items=True)
    assert next(results) == 1
    seen.set()
    assert list(results) == [2]


@pytest.mark.parametrize("jobs", [1, 2, None])
def test_results_come_before_the_error_that_ends_the_items(jobs):
    def items():
        yield from range(100)
        raise InputError("it has gone")

    results = ordered_map(abs, items(), cause, jobs=jobs)
    assert list(islice(results, 100)) == list(range(100))
    with pytest.raises(InputError, match="it has gone"):
        next(results)


def test_work_that_cannot_be_sent_is_a_clear_error():
    with pytest.raises(GraderError, match=r"cannot do the work.*lambda"):
        list(ordered_map(lambda n: n, range(5), cause, jobs=2))


@pytest.mark.parametrize("jobs", [0, -1, 1.5, 10**6])
def test_impossible_jobs_are_refused_at_once(jobs):
    with pytest.raises(OptionError, match="jobs must be"):
        ordered_map(abs, [], cause, jobs=jobs)
