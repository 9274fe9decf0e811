"""`sudoku-grader calibrate`"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from grader.base.errors import OptionError
from grader.cli import options
from grader.cli.answering import results, say
from grader.cli.destination import check_output
from grader.cli.options import ExitCode, Format
from grader.library.calibrating import calibrate
from grader.library.reading import read
from grader.output.calibrated import calibration_text
from grader.output.records import RecordWriter
from grader.output.saving import save
from grader.output.table import Look, remarks
from grader.solving.ladder import DEFAULT_TIMEOUT


def command(
    inputs: options.Inputs,
    label: Annotated[str, Option(metavar="COLUMN", help="The column with your own levels.")],
    order: Annotated[
        str, Option(metavar="EASIEST,...,HARDEST", help="Your levels; by default, by their effort.")
    ] = "",
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="SCALE.yaml", help="Write the scale here.")
    ] = None,
    format: options.FormatOption = Format.TABLE,
    scale: Annotated[
        str, Option(metavar="NAME", help="The built-in scale to extend.")
    ] = "standard",
    rules: options.RulesOption = None,
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
    jobs: options.JobsOption = None,
) -> None:
    """Fit a scale to puzzles that you have already labelled."""
    if format is Format.CSV:
        raise OptionError("a calibration is not a table of puzzles; use --format jsonl")
    if output:
        check_output(output, (".yaml", ".yml"), inputs)
    with results(inputs) as stdout:
        fitted = calibrate(
            read(*inputs, rules=rules or (), plugins=plugin or ()),
            label=label,
            order=order,
            name=output.stem if output else "house",
            scale=scale,
            jobs=jobs,
            timeout=timeout,
        )
    sys.stderr.writelines(remarks(report, with_error=True) for report in fitted.left_out)
    for warning in fitted.warnings:
        say(f"warning: {warning}")
    if output:
        save(output, fitted.scale.encode())
    if format is Format.JSONL:
        RecordWriter(stdout, format).write(fitted.to_dict())
    else:
        stdout.write(
            calibration_text(fitted, Look(stdout)) + ("" if output else f"\n{fitted.scale}")
        )
    if output:
        stdout.flush()
        say(f"Wrote {output}")
    raise Exit(ExitCode.UNANSWERED if fitted.left_out else ExitCode.ANSWERED)
