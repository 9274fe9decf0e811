"""`book` and `draw`."""

import sys
from itertools import islice
from pathlib import Path
from typing import Annotated, TextIO

from attrs import evolve

from grader.base.errors import OptionError
from grader.base.words import counted
from grader.cli.answering import say
from grader.cli.destination import check_output
from grader.cli.options import ExitCode, Inputs, Output
from grader.commands.printing import BookRequest, DrawRequest
from grader.commands.reading import read
from grader.commands.requests import Option
from grader.output.saving import save
from grader.output.table import remarks


def book(
    request: BookRequest,
    _: TextIO,
    inputs: Inputs,
    output: Annotated[Path, Option("Write here.", "FILE.pdf", ("--output", "-o"))],
) -> int:
    check_output(output, (".pdf",), inputs, request.settings)
    made = evolve(request, rules=()).answer_all(read(*inputs, rules=request.variants))
    sys.stderr.writelines(remarks(report, with_error=False) for report in made.printed)
    sys.stderr.writelines(remarks(report, with_error=True) for report in made.left_out)
    for warning in made.warnings:
        say(f"warning: {warning}")
    if made.pages:
        save(output, made.pdf)
        contents = f"{counted(len(made.printed), 'puzzle')} on {counted(made.pages, 'page')}"
        say(
            f"Wrote {output}: {contents}"
            + f"; {len(made.left_out):,} left out" * bool(made.left_out)
        )
    else:
        say(f"sudoku-grader: no puzzle is fit to print, so {output} was not written")
    return ExitCode.UNANSWERED if made.left_out or not made.pages else ExitCode.ANSWERED


def draw(request: DrawRequest, stdout: TextIO, inputs: Inputs, output: Output = None) -> int:
    output = None if str(output) == "-" else output
    if output:
        check_output(output, (".svg",), inputs)
    entries = list(islice(read(*inputs, rules=request.variants), 2))
    if len(entries) != 1:
        found = "several; `book` prints any number" if entries else "none"
        raise OptionError(f"a picture is of one puzzle, and the input has {found}")
    picture = request.answer(entries[0])
    for warning in picture.warnings:
        say(f"warning: {warning}")
    if picture.svg is None:
        say(f"sudoku-grader: not drawn: {picture.error}")
        return ExitCode.UNANSWERED
    if output:
        save(output, f"{picture.svg}\n".encode())
        say(f"Wrote {output}")
    else:
        print(picture.svg, file=stdout)
    return ExitCode.ANSWERED
