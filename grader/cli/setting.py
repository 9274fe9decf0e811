"""`count`, `inspect` and `convert`."""

from typing import TextIO

from grader.base.errors import InputError
from grader.cli.answering import answers, print_each, say
from grader.cli.options import ExitCode, Format, FormatOption, Inputs
from grader.commands.converting import ConvertRequest, Target
from grader.commands.counting import CountRequest, InspectRequest
from grader.output.setting import count_text, inspection_text
from grader.readers.setters.iss_items import DIVIDER
from grader.reports.counting import Count
from grader.reports.inspecting import Inspection
from grader.solving.solver import Status

_IMPROPER = dict.fromkeys([Status.NO_SOLUTION, Status.MULTIPLE_SOLUTIONS], ExitCode.ANSWERED)


def count(
    request: CountRequest, stdout: TextIO, inputs: Inputs, format: FormatOption = Format.TABLE
) -> int:
    def tell(_: object, found: Count) -> None:
        print(count_text(found), end="", file=stdout, flush=True)

    return print_each(answers(request, inputs), stdout, format, tell, spaced=False, codes=_IMPROPER)


def inspect(
    request: InspectRequest, stdout: TextIO, inputs: Inputs, format: FormatOption = Format.TABLE
) -> int:
    def tell(_: object, found: Inspection) -> None:
        print(inspection_text(found), end="", file=stdout, flush=True)

    return print_each(answers(request, inputs), stdout, format, tell, codes=_IMPROPER)


def convert(request: ConvertRequest, stdout: TextIO, inputs: Inputs) -> int:
    code, divider, warned = ExitCode.ANSWERED, "", set[str]()
    for made in answers(request, inputs):
        news = [f"warning: {own}" for own in made.warnings if own not in warned]
        warned = set(made.warnings)  # every row of a table would say the same
        for text in filter(None, [*news, made.error]):
            say(str(InputError(text, made.source, made.line)))
        if made.text is None:
            code = ExitCode.UNANSWERED
        else:
            print(divider + made.text, file=stdout, flush=True)
            divider = f"{DIVIDER}\n" * (request.to == Target.ISS)
    return code
