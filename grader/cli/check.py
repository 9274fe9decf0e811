"""`sudoku-grader check`"""

import typer

from grader.cli import options
from grader.cli.answering import answer, results
from grader.cli.options import ExitCode, Format, settings_from
from grader.library.reading import read
from grader.output.telling import print_verdict
from grader.reports.explaining import check_entry
from grader.solving.ladder import DEFAULT_TIMEOUT


def command(
    inputs: options.Inputs,
    format: options.FormatOption = Format.TABLE,
    scale: options.ScaleOption = "standard",
    rules: options.RulesOption = None,
    up_to: options.UpToOption = None,
    without: options.WithoutOption = None,
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Say whether each puzzle can be solved without guessing."""
    with results(inputs) as stdout:
        settings = settings_from(scale, up_to, without, plugin, timeout)
        verdicts = (check_entry(entry, settings) for entry in read(*inputs, rules=rules or ()))
        code = answer(
            verdicts,
            stdout,
            format,
            print_verdict,
            spaced=False,
            stalled=ExitCode.NO,
        )
    raise typer.Exit(code)
