"""The loop that `explain`, `check` and `hint` share."""

import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

from grader.cli.options import ExitCode, Format, exit_code
from grader.output.console import console
from grader.output.records import Record, RecordWriter
from grader.reports.report import Report

if TYPE_CHECKING:
    from rich.console import Console

AnyReport = TypeVar("AnyReport", bound=Report)


def answer(
    reports: Iterable[AnyReport],
    format: Format,
    record: Callable[[AnyReport], Record],
    tell: Callable[["Console", AnyReport], None],
    *,
    spaced: bool = True,
    stalled: ExitCode = ExitCode.ANSWERED,
) -> ExitCode:
    """Prints each report as it comes, for a person or as a record, and gives the exit code."""
    terminal = console(sys.stdout) if format is Format.TABLE else None
    writer = RecordWriter(sys.stdout, format)
    worst = ExitCode.ANSWERED
    for number, report in enumerate(reports):
        if terminal is None:
            writer.write(record(report), report.columns)
        else:
            terminal.line(1 if number and spaced else 0)
            tell(terminal, report)
        worst = max(worst, stalled if report.status == "stalled" else exit_code(report.status))
    return worst
