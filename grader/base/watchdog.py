"""Enforces the time limit on plugins, which may never call `check_time`."""

import signal
import sys
import threading
from collections.abc import Callable
from opcode import opmap
from types import FrameType
from typing import Any, TypeVar

from grader.base.clock import OutOfTimeError, time_left

Result = TypeVar("Result")

_LONGEST = 1e6  # seconds; timers overflow far beyond this
_AGAIN = 0.01  # the alarm repeats, in case the code catches it
_SPIN = bytes([opmap["JUMP_BACKWARD"], 1])  # `while True: pass` never begins another line


class _Alarm(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


def within_time(work: Callable[[], Result]) -> Result:
    """The work's result or its exception, or else OutOfTimeError when the limit passes."""
    seconds = max(time_left(), 1e-3)
    if seconds > _LONGEST:
        return work()
    # An alarm is cheaper than tracing, but a process has only one, in its main thread and on Unix.
    is_main = threading.current_thread() is threading.main_thread()
    if is_main and hasattr(signal, "setitimer") and not signal.getitimer(signal.ITIMER_REAL)[0]:
        return _under_alarm(work, seconds)
    return _traced(work)


def _under_alarm(work: Callable[[], Result], seconds: float) -> Result:
    working = True

    def ring(*_: object) -> None:
        if working:
            raise _Alarm

    previous = signal.signal(signal.SIGALRM, ring)
    try:
        try:
            signal.setitimer(signal.ITIMER_REAL, seconds, _AGAIN)
            return work()
        finally:
            working = False
    except _Alarm:
        raise OutOfTimeError from None
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous or signal.SIG_DFL)


def _traced(work: Callable[[], Result]) -> Result:
    """Looks at the clock before each line of Python, which needs no signal and no thread."""

    def look(frame: FrameType, event: str, _: object) -> Any:
        if event == "call":
            frame.f_trace_opcodes = _SPIN in frame.f_code.co_code
        if time_left() < 0:
            raise _Alarm
        return look

    previous = sys.gettrace()
    try:
        sys.settrace(look)
        return work()
    except _Alarm:
        raise OutOfTimeError from None
    finally:
        sys.settrace(previous)
