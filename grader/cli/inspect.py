"""`sudoku-grader inspect`"""

import sys

import typer

from grader.cli import options
from grader.cli.answering import results
from grader.cli.options import ExitCode, Format
from grader.library.reading import read
from grader.output.inspections import inspection_text
from grader.output.records import RecordWriter
from grader.output.table import remarks
from grader.reports.inspecting import inspect_entry
from grader.solving.ladder import DEFAULT_TIMEOUT
from grader.solving.solver import Status


def command(
    inputs: options.Inputs,
    format: options.FormatOption = Format.TABLE,
    rules: options.RulesOption = None,
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """For setters: true candidates, redundant clues, and clues that clash."""
    code = ExitCode.ANSWERED
    with results(inputs) as stdout:
        writer = RecordWriter(stdout, format)
        for number, entry in enumerate(read(*inputs, rules=rules or (), plugins=plugin or ())):
            found = inspect_entry(entry, timeout)
            if format is Format.TABLE:
                text = "\n" * bool(number) + inspection_text(entry, found)
                print(text, end="", file=stdout, flush=True)
            else:
                writer.write(found.to_dict())
            has_failed = found.status in (Status.TIMEOUT, Status.UNREADABLE)
            sys.stderr.write(remarks(found, has_failed and format is not Format.TABLE))
            code = ExitCode.UNANSWERED if has_failed else code
    raise typer.Exit(code)
