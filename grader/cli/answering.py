"""The loop that the commands share which answer each puzzle in turn."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, TextIO, TypeVar

from grader.cli.options import ExitCode, Format, exit_code
from grader.commands.library import AboutPuzzle
from grader.commands.reading import read
from grader.output.console import console, printable
from grader.output.pictured import shown
from grader.output.records import RecordWriter
from grader.output.table import remarks
from grader.reports.result import AnyResult
from grader.solving.solver import Status

if TYPE_CHECKING:
    from rich.console import Console

Answer = TypeVar("Answer")


def answers(request: AboutPuzzle[Answer], inputs: Sequence[str]) -> Iterator[Answer]:
    return map(request.answer, shown(read(*inputs, rules=request.variants), sys.stderr))


def print_each(
    results: Iterable[AnyResult],
    stdout: TextIO,
    format: Format,
    tell: Callable[["Console", AnyResult], None],
    *,
    spaced: bool = True,
    codes: Mapping[Status, ExitCode] | None = None,
) -> ExitCode:
    """Prints each result as it comes, for a person or as a record, and gives the exit code."""
    terminal = console(stdout) if format is Format.TABLE else None
    writer = RecordWriter(stdout, format)
    worst = ExitCode.ANSWERED
    for number, result in enumerate(results):
        code = (codes or {}).get(result.status, exit_code(result.status))
        worst = max(worst, code)
        if terminal is None:
            writer.write(result.to_dict())
        else:
            terminal.line(1 if number and spaced else 0)
            tell(terminal, result)
        sys.stderr.write(remarks(result, terminal is None and code is ExitCode.UNANSWERED))
    return worst


def say(text: str) -> None:
    print(printable(text), file=sys.stderr)
