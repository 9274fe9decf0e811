"""The items that wait to be worked on."""

from collections import deque
from collections.abc import Iterable
from threading import Event, Thread
from time import monotonic
from typing import Generic, TypeVar

Item = TypeVar("Item")

PATIENCE = 0.05  # seconds spent waiting for more items before going on with fewer
READ_AHEAD = 1024


class Feed(Generic[Item]):
    """Draws items in the caller's thread, as they are asked for."""

    def __init__(self, items: Iterable[Item]) -> None:
        self._items = iter(items)
        self._waiting: deque[Item] = deque()
        self._ended = False
        self.error: Exception | None = None  # raised while drawing an item, which ends the feed

    def __bool__(self) -> bool:
        """Whether there may be more."""
        return not self._ended or bool(self._waiting)

    def gather(self, wanted: int) -> int:
        """Draws until `wanted` items are waiting, or patience ends. Gives the number waiting."""
        deadline = monotonic() + PATIENCE
        while len(self._waiting) < wanted and self._draw() and monotonic() < deadline:
            pass
        return len(self._waiting)

    def take(self, most: int) -> list[Item]:
        return [self._waiting.popleft() for _ in range(min(most, self.gather(most)))]

    def close(self) -> None:
        self._ended = True

    def _draw(self) -> bool:
        if not self._ended:
            try:
                self._waiting.append(next(self._items))
            except StopIteration:
                self._ended = True
            except Exception as error:
                self.error, self._ended = error, True
        return not self._ended


class SlowFeed(Feed[Item]):
    """Draws items in a thread of its own, so that a stalled pipe does not delay results."""

    def __init__(self, items: Iterable[Item]) -> None:
        super().__init__(items)
        self._room, self._enough = Event(), Event()
        self._wanted = 1
        Thread(target=self._read_ahead, daemon=True).start()

    def gather(self, wanted: int) -> int:
        self._wanted = wanted
        self._enough.clear()
        self._room.set()
        if len(self._waiting) < wanted and not self._ended:
            self._enough.wait(PATIENCE)
        return len(self._waiting)

    def close(self) -> None:
        super().close()
        self._room.set()

    def _read_ahead(self) -> None:
        while self._draw():
            if len(self._waiting) >= self._wanted and not self._enough.is_set():
                self._enough.set()
            if len(self._waiting) >= READ_AHEAD:
                self._room.clear()
                self._room.wait()
        self._enough.set()
