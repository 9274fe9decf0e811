"""`sudoku-grader inspect`"""

import typer

from grader.cli import options
from grader.cli.answering import results
from grader.cli.options import ExitCode, Format
from grader.library.reading import read
from grader.output.inspections import inspection_record, inspection_text
from grader.output.records import RecordWriter
from grader.output.restating import columns_with_rules
from grader.reports.inspecting import inspect_entry
from grader.solving.ladder import DEFAULT_TIMEOUT, split_names
from grader.solving.solver import Status


def command(
    inputs: options.Inputs,
    format: options.FormatOption = Format.TABLE,
    rules: options.RulesOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """For setters: true candidates, redundant clues, and clues that clash."""
    code, variants = ExitCode.ANSWERED, split_names(rules or ())
    with results(inputs) as stdout:
        writer = RecordWriter(stdout, format)
        for number, entry in enumerate(read(*inputs, rules=variants)):
            found = inspect_entry(entry, timeout)
            if format is Format.TABLE:
                text = "\n" * bool(number) + inspection_text(entry, found)
                print(text, end="", file=stdout, flush=True)
            else:
                writer.write(inspection_record(found), columns_with_rules(entry, variants))
            if found.status in (Status.TIMEOUT, Status.UNREADABLE):
                code = ExitCode.UNANSWERED
    raise typer.Exit(code)
