"""`sudoku-grader why`"""

from typing import Annotated

import typer

from grader.cli import options
from grader.cli.answering import answer, results
from grader.cli.options import Format, settings_from
from grader.library.reading import read
from grader.output.telling import print_why
from grader.reports.asking import read_question, why_entry
from grader.solving.ladder import DEFAULT_TIMEOUT

CandidateArgument = Annotated[str, typer.Argument(metavar="CANDIDATE", help="Such as r4c7=5.")]


def command(
    candidate: CandidateArgument,
    inputs: options.Inputs,
    format: options.FormatOption = Format.TABLE,
    scale: options.ScaleOption = "standard",
    rules: options.RulesOption = None,
    up_to: options.UpToOption = None,
    without: options.WithoutOption = None,
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Give the shortest argument for or against a candidate, from a player's position."""
    with results(inputs) as stdout:
        question = read_question(candidate)
        settings = settings_from(scale, up_to, without, plugin, timeout)
        whys = (why_entry(entry, settings, question) for entry in read(*inputs, rules=rules or ()))
        code = answer(whys, stdout, format, print_why)
    raise typer.Exit(code)
