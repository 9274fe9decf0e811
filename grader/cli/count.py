"""`sudoku-grader count`"""

import sys
from typing import Annotated

import typer
from typer import Option

from grader.cli import options
from grader.cli.answering import results
from grader.cli.options import ExitCode, Format
from grader.library.reading import read
from grader.output.counts import count_text
from grader.output.records import RecordWriter
from grader.output.table import remarks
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
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Count each puzzle's solutions."""
    question = Question(limit=limit, list=listing, estimate=estimate, seed=seed, timeout=timeout)
    code = ExitCode.ANSWERED
    with results(inputs) as stdout:
        writer = RecordWriter(stdout, format)
        for entry in read(*inputs, rules=rules or (), plugins=plugin or ()):
            count = count_entry(entry, question)
            if format is Format.TABLE:
                print(count_text(count), end="", file=stdout, flush=True)
            else:
                writer.write(count.to_dict())
            has_failed = count.status in (Status.TIMEOUT, Status.UNREADABLE)
            sys.stderr.write(remarks(count, has_failed and format is not Format.TABLE))
            code = ExitCode.UNANSWERED if has_failed else code
    raise typer.Exit(code)
