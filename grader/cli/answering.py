"""The loop that `explain`, `check` and `hint` share."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import TYPE_CHECKING, TextIO, TypeVar

from grader.batch.sources import Sources
from grader.cli.options import ExitCode, Format, exit_code
from grader.output.console import console, printable
from grader.output.records import RecordWriter
from grader.output.table import remarks
from grader.reports.result import Result
from grader.solving.solver import Status

if TYPE_CHECKING:
    from rich.console import Console

AnyReport = TypeVar("AnyReport", bound=Result)


@contextmanager
def results(inputs: list[str] | None = None) -> Iterator[TextIO]:
    """Standard output, kept for results: whatever a plugin prints goes to standard error."""
    stdout = sys.stdout
    Sources(inputs or []).refuse_appending(stdout)
    with redirect_stdout(sys.stderr):
        yield stdout


def answer(
    reports: Iterable[AnyReport],
    stdout: TextIO,
    format: Format,
    tell: Callable[["Console", AnyReport], None],
    *,
    spaced: bool = True,
    stalled: ExitCode = ExitCode.ANSWERED,
) -> ExitCode:
    """Prints each report as it comes, for a person or as a record, and gives the exit code."""
    terminal = console(stdout) if format is Format.TABLE else None
    writer = RecordWriter(stdout, format)
    worst = ExitCode.ANSWERED
    for number, report in enumerate(reports):
        code = stalled if report.status is Status.STALLED else exit_code(report.status)
        worst = max(worst, code)
        if terminal is None:
            writer.write(report.to_dict())
        else:
            terminal.line(1 if number and spaced else 0)
            tell(terminal, report)
        sys.stderr.write(remarks(report, terminal is None and code is ExitCode.UNANSWERED))
    return worst


def say(text: str) -> None:
    print(printable(text), file=sys.stderr)
