"""A progress bar, on a terminal only."""

import os
import re
import sys
from contextlib import suppress
from threading import Event, Lock, Thread
from time import monotonic
from typing import Self, TextIO

from grader.output.console import can_show, painter

DELAY = 0.5  # a run that is over sooner shows no bar
TICK = 0.2
BAR = 24
_STYLE = re.compile("\x1b[^m]*m")


class Progress:
    """One line on standard error, which is redrawn while the `with` block runs and then erased.

    It is drawn by hand because rich's live display takes a millisecond to make way for each line
    of results, which is five times as long as an easy puzzle takes.
    """

    def __init__(self, total: int | None = None, done: int = 0) -> None:
        self.total = total  # may be revised on the way
        self.done = self._done_before = done
        self.note = ""  # shown at the end of the line
        self._stream = sys.stderr
        self.visible = self._stream.isatty() and os.environ.get("TERM") != "dumb"
        self._line, self._drawn = "", 0
        self._lock, self._over = Lock(), Event()
        self._start = monotonic()

    def __enter__(self) -> Self:
        if self.visible:
            self._paint = painter(self._stream)
            Thread(target=self._tick, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._over.set()
        with self._lock:
            if self._line:
                self._line = ""
                self._draw(self._line)

    def advance(self, count: int = 1) -> None:
        self.done += count

    def write(self, stream: TextIO, text: str) -> None:
        """Writes whole lines at once, above the bar if they go to the terminal."""
        with self._lock:
            in_the_way = self._line and stream.isatty()
            if in_the_way:
                self._draw("")
            stream.write(text)
            stream.flush()
            if in_the_way:
                self._draw(self._line)

    def _tick(self) -> None:
        pause = DELAY
        while not self._over.wait(pause):
            pause = TICK
            with self._lock, suppress(OSError):
                if not self._over.is_set():
                    columns = os.get_terminal_size(self._stream.fileno()).columns or 80
                    self._line = self._render(columns - 1)
                    self._draw(self._line)

    def _draw(self, line: str) -> None:
        # Spaces erase the last line, since old consoles know no escape code for that.
        self._stream.write(f"\r{' ' * self._drawn}\r{line}")
        self._drawn = len(_STYLE.sub("", line))
        self._stream.flush()

    def _render(self, width: int) -> str:
        words = figures(self.done, self._done_before, self.total, monotonic() - self._start)
        words = f"{words}  {self.note}".rstrip()[:width]
        length = min(BAR, width - len(words) - 1)
        if not self.total or length < 5:
            return words
        filled = length * min(self.done, self.total) // self.total
        full, empty = "━─" if can_show(self._stream, "━─") else "#-"
        bar = self._paint(full * filled, "cyan") + self._paint(empty * (length - filled), "dim")
        return f"{bar} {words}"


def figures(done: int, done_before: int, total: int | None, seconds: float) -> str:
    """Such as '25%  1,000 done  480/s  0:06 left'."""
    rate = (done - done_before) / seconds
    words = f"{done:,} done  {rate:,.{0 if rate >= 10 else 2}f}/s"
    if not total or not rate:
        return f"{words}  {_clock(seconds)} so far"
    return f"{min(100 * done // total, 100)}%  {words}  {_clock(max(total - done, 0) / rate)} left"


def _clock(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
