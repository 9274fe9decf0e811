"""Numbers of solutions, as records and as lines for people."""

from decimal import Decimal

from grader.base.words import counted
from grader.output.console import printable
from grader.reports.counting import Count
from grader.solving.solver import Status


def count_text(count: Count) -> str:
    """The answer in a line, and under it any solutions that were listed."""
    place = count.source if count.line is None else f"{count.source}, line {count.line}"
    label = count.id or ("" if count.source == "<argument>" else place)
    answer = ": ".join(filter(None, [label, _answer(count)]))
    return "\n".join([printable(answer), *count.grids, ""])


def _answer(count: Count) -> str:
    if count.solutions is None:
        return f"unreadable: {count.error}"
    number = counted(count.solutions, "solution")
    if count.exact:
        return count.error or f"exactly {number}"
    if count.low is not None and count.high is not None:
        interval = f"{_roughly(count.low)} to {_roughly(count.high)}"
        return f"about {_roughly(count.solutions)} solutions (95% interval: {interval})"
    found = f"{number} found so far" if count.status is Status.TIMEOUT else f"more than {number}"
    return "; ".join(filter(None, [found, count.error]))


def _roughly(number: int) -> str:
    # A float cannot hold the count of the largest grids.
    return f"{number:,}" if number < 10**9 else f"{Decimal(number):.2e}".replace("+", "")
