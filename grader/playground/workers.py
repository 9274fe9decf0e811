"""Each request is answered in a process of its own, which can be ended at any moment."""

import asyncio
import multiprocessing
import os
from functools import partial
from http import HTTPStatus

from grader.base.errors import cause_of
from grader.batch.workers import WorkerDiedError, WorkerPool
from grader.playground.answers import Reply, Service, refusal, reply
from grader.reports.result import Record

# More than there are cores: slow puzzles then share the cores with quick ones, and block none.
WIDTH = max(8, min(32, 2 * (os.cpu_count() or 1)))
MOST_WAITING = 200
GRACE = 5.0  # seconds past the limit, after which work that never looks at the clock is ended


class Workers:
    def __init__(self, service: Service) -> None:
        # A plain fork would inherit the server's threads' locks and its clients' connections.
        can_fork = "forkserver" in multiprocessing.get_all_start_methods()
        context = multiprocessing.get_context("forkserver" if can_fork else "spawn")
        context.set_forkserver_preload(["grader.playground.warm"])
        self._pool = WorkerPool(WIDTH, context)
        self._service, self._limit = service, service.limit
        self._free = asyncio.Semaphore(WIDTH)
        self._asked = 0

    async def start(self) -> None:
        await asyncio.wrap_future(self._pool.submit(os.getpid))

    async def reply(self, command: str, body: Record) -> Reply:
        """Cancelling this ends the process that is working on it."""
        if self._asked >= WIDTH + MOST_WAITING:
            return refusal(HTTPStatus.TOO_MANY_REQUESTS, "too many requests are waiting")
        self._asked += 1
        try:
            async with self._free, asyncio.timeout(self._limit + GRACE):
                work = self._pool.submit(partial(reply, command, body, self._service))
                return await asyncio.wrap_future(work)
        except TimeoutError:
            return refusal(HTTPStatus.UNPROCESSABLE_ENTITY, f"out of time after {self._limit:g} s")
        except WorkerDiedError:
            return refusal(HTTPStatus.INTERNAL_SERVER_ERROR, "its worker was ended from outside")
        except Exception as error:
            return refusal(HTTPStatus.INTERNAL_SERVER_ERROR, cause_of(error))
        finally:
            self._asked -= 1

    def stop(self) -> None:
        self._pool.end()
