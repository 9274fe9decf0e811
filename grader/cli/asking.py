"""`check`, `hint`, `why` and `practice`."""

from functools import partial
from typing import Annotated, TextIO

from attrs import evolve

from grader.cli.answering import answers, print_each
from grader.cli.options import ExitCode, Format, FormatOption, Inputs
from grader.commands.explaining import CheckRequest, HintRequest, WhyRequest
from grader.commands.practising import PracticeRequest
from grader.commands.requests import Option
from grader.generator.order import random_seed
from grader.output.coaching import print_exercise, print_hint, print_why
from grader.output.telling import print_verdict
from grader.solving.solver import Status


def check(
    request: CheckRequest, stdout: TextIO, inputs: Inputs, format: FormatOption = Format.TABLE
) -> int:
    verdicts, codes = answers(request, inputs), {Status.STALLED: ExitCode.NO}
    return print_each(verdicts, stdout, format, print_verdict, spaced=False, codes=codes)


def hint(
    request: HintRequest, stdout: TextIO, inputs: Inputs, format: FormatOption = Format.TABLE
) -> int:
    tell = partial(print_hint, every=request.all)
    return print_each(answers(request, inputs), stdout, format, tell)


def why(
    request: WhyRequest, stdout: TextIO, inputs: Inputs, format: FormatOption = Format.TABLE
) -> int:
    return print_each(answers(request, inputs), stdout, format, print_why)


def practice(
    request: PracticeRequest,
    stdout: TextIO,
    answers: Annotated[bool, Option("Show each step under its position.")] = False,
    format: FormatOption = Format.TABLE,
) -> None:
    request = evolve(request, seed=random_seed() if request.seed is None else request.seed)
    print_each(request.answer(), stdout, format, partial(print_exercise, answer=answers))
    if format is Format.TABLE and not answers:
        print(f"For the answers, add --seed {request.seed} --answers.", file=stdout)
