"""`sudoku-grader grade`"""

import sys

import typer

from grader.cli import options
from grader.cli.options import ExitCode, Format, exit_code, settings_from
from grader.library.reading import read
from grader.output.records import RecordWriter, report_record
from grader.reports.grading import grade_entry
from grader.solving.ladder import DEFAULT_TIMEOUT


def command(
    inputs: options.Inputs,
    format: options.FormatOption = Format.JSONL,
    scale: options.ScaleOption = "standard",
    rules: options.RulesOption = None,
    up_to: options.UpToOption = None,
    without: options.WithoutOption = None,
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Say how hard each puzzle is."""
    settings = settings_from(scale, up_to, without, plugin, timeout)
    writer = RecordWriter(sys.stdout, format)
    worst = ExitCode.ANSWERED
    for entry in read(*inputs, rules=rules or ()):
        report = grade_entry(entry, settings)
        writer.write(report_record(report), report.columns)
        worst = max(worst, exit_code(report.status))
    raise typer.Exit(worst)
