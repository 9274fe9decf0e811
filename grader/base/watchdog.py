"""Holds code that never looks at the clock to the time limit."""

import signal
import threading
from collections.abc import Callable
from typing import TypeVar

from grader.base.clock import OutOfTimeError, time_left

Result = TypeVar("Result")

_LONGEST = 1e6  # seconds; timers overflow far beyond this
_AGAIN = 0.01  # the alarm repeats, in case the code catches it


class _Alarm(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


def within_time(work: Callable[[], Result]) -> Result:
    """The work's result or its exception, or else OutOfTimeError when the limit passes."""
    seconds = max(time_left(), 1e-3)
    if seconds > _LONGEST:
        return work()
    # An alarm is far cheaper than a thread, but there is only one, for the main thread of Unix.
    is_main = threading.current_thread() is threading.main_thread()
    if is_main and hasattr(signal, "setitimer") and not signal.getitimer(signal.ITIMER_REAL)[0]:
        return _under_alarm(work, seconds)
    return _in_thread(work, seconds)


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


def _in_thread(work: Callable[[], Result], seconds: float) -> Result:
    results: list[Result] = []
    errors: list[BaseException] = []

    def run() -> None:
        try:
            results.append(work())
        except BaseException as error:
            errors.append(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(seconds)
    if thread.is_alive():
        import ctypes

        stop = ctypes.py_object(_Alarm)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), stop)
        raise OutOfTimeError
    if errors:
        raise errors[0]
    return results[0]
