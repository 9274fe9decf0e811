"""`sudoku-grader calibrate`"""

import sys
from typing import TextIO

from attrs import evolve

from grader.base.errors import OptionError
from grader.cli.answering import say
from grader.cli.destination import check_output
from grader.cli.options import ExitCode, Format, FormatOption, Inputs, Output
from grader.commands.calibrating import CalibrateRequest
from grader.commands.reading import read
from grader.output.calibrated import calibration_text
from grader.output.records import RecordWriter
from grader.output.saving import save
from grader.output.table import Look, remarks


def calibrate(
    request: CalibrateRequest,
    stdout: TextIO,
    inputs: Inputs,
    output: Output = None,
    format: FormatOption = Format.TABLE,
) -> int:
    if format is Format.CSV:
        raise OptionError("a calibration is not a table of puzzles; use --format jsonl")
    if output:
        check_output(output, (".yaml", ".yml"), inputs)
        request = evolve(request, name=output.stem)
    fitted = evolve(request, rules=()).answer_all(read(*inputs, rules=request.variants))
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
    return ExitCode.UNANSWERED if fitted.left_out else ExitCode.ANSWERED
