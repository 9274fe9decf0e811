"""`sudoku-grader count`"""

import sys
from typing import Annotated

import typer
from typer import Option

from grader.cli import options
from grader.cli.options import ExitCode, Format
from grader.library.reading import read
from grader.output.counts import count_record, count_text
from grader.output.records import RecordWriter
from grader.reports.counting import DEFAULT_LIMIT, Question, count_entry
from grader.solving.ladder import DEFAULT_TIMEOUT
from grader.solving.solver import Status


def command(
    inputs: options.Inputs,
    limit: Annotated[int, Option(metavar="N", help="Stop counting here.")] = DEFAULT_LIMIT,
    listing: Annotated[bool, Option("--list", help="Print the solutions counted.")] = False,
    estimate: Annotated[
        bool, Option("--estimate", help="Past the limit, estimate the number by sampling.")
    ] = False,
    seed: Annotated[int, Option(metavar="N", help="For the sampling.")] = 0,
    format: options.FormatOption = Format.TABLE,
    rules: options.RulesOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Count each puzzle's solutions."""
    question = Question(limit=limit, list=listing, estimate=estimate, seed=seed, timeout=timeout)
    writer = RecordWriter(sys.stdout, format)
    code = ExitCode.ANSWERED
    for entry in read(*inputs, rules=rules or ()):
        count = count_entry(entry, question)
        if format is Format.TABLE:
            print(count_text(count), end="", flush=True)
        else:
            writer.write(count_record(count, listing), count.columns)
        if count.status in (Status.TIMEOUT, Status.UNREADABLE):
            code = ExitCode.UNANSWERED
    raise typer.Exit(code)
