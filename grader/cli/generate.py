"""`sudoku-grader generate`"""

from contextlib import closing
from typing import TextIO

from grader.cli.answering import say
from grader.cli.options import ExitCode, Format, FormatOption
from grader.commands.generating import GenerateRequest
from grader.generator.making import GaveUpError
from grader.output.generated import puzzle_record, puzzle_text
from grader.output.progress import Progress
from grader.output.records import RecordFormatter
from grader.solving.ladder import split_names


def generate(request: GenerateRequest, stdout: TextIO, format: FormatOption = Format.TABLE) -> int:
    order, formatter = request.order, RecordFormatter(format)
    progress = Progress(request.count * len(set(split_names(request.grade or ())) or [None]))
    try:
        with closing(request.made()) as puzzles, progress:
            for made in puzzles:
                if format is Format.TABLE:
                    progress.write(stdout, puzzle_text(made))
                else:
                    progress.write(stdout, formatter.text(puzzle_record(made, order)))
                progress.advance()
    except GaveUpError as error:
        say(f"sudoku-grader: {error}")
        return ExitCode.UNANSWERED
    if request.seed is None and progress.visible:
        say(f"To make the same again, add --seed {order.seed}")
    return ExitCode.ANSWERED
