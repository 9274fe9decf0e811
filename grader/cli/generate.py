"""`sudoku-grader generate`"""

import sys
from contextlib import closing
from typing import Annotated

import typer
from typer import Option

from grader.cli import options
from grader.cli.answering import results
from grader.cli.options import ExitCode, Format, settings_from
from grader.generator.making import GaveUpError
from grader.generator.order import KINDS, Order, likeness, random_seed
from grader.generator.series import series
from grader.generator.symmetry import SYMMETRIES
from grader.output.console import printable
from grader.output.generated import puzzle_record, puzzle_text
from grader.output.progress import Progress
from grader.output.records import RecordFormatter
from grader.solving.ladder import DEFAULT_TIMEOUT, split_names


def command(
    count: Annotated[int, Option(metavar="N", help="How many puzzles, of each grade.")] = 1,
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed gives the same puzzles.")
    ] = None,
    grade: Annotated[str | None, Option(metavar="NAME,...", help="The grades to have.")] = None,
    needs: Annotated[str | None, Option(metavar="STRATEGY", help="A strategy to need.")] = None,
    clues: Annotated[str | None, Option(metavar="N|MIN-MAX", help="How many givens.")] = None,
    effort: Annotated[str | None, Option(metavar="MIN-MAX", help="How much work.")] = None,
    min_rating: Annotated[float | None, Option(metavar="X", help="This or harder.")] = None,
    max_rating: Annotated[float | None, Option(metavar="X", help="This or easier.")] = None,
    symmetry: Annotated[str, Option(metavar="NAME", help=f"{', '.join(SYMMETRIES)}.")] = "none",
    size: Annotated[int, Option(metavar="N", help="Of the grid, from 4 to 25.")] = 9,
    kind: Annotated[str, Option(metavar="NAME", help=f"{', '.join(KINDS)}.")] = "classic",
    rules: options.RulesOption = None,
    format: options.FormatOption = Format.TABLE,
    jobs: options.JobsOption = None,
    scale: options.ScaleOption = "standard",
    up_to: options.UpToOption = None,
    without: options.WithoutOption = None,
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Make new puzzles, each with one solution."""
    with results():
        settings = settings_from(scale, up_to, without, plugin, timeout)
    order = Order(
        seed=random_seed() if seed is None else seed,
        kind=kind,
        size=size,
        rules=split_names(rules or ()),
        symmetry=symmetry,
        like=likeness(clues, effort, min_rating, max_rating),
        grade=grade,
        needs=needs,
        settings=settings,
    )
    formatter, progress = (
        RecordFormatter(format),
        Progress(count * len(set(split_names(grade or ())) or [None])),
    )
    try:
        with results() as stdout, closing(series(order, count, jobs)) as puzzles, progress:
            for made in puzzles:
                if format is Format.TABLE:
                    progress.write(stdout, puzzle_text(made, order))
                else:
                    progress.write(stdout, formatter.text(puzzle_record(made, order)))
                progress.advance()
    except GaveUpError as error:
        print(f"sudoku-grader: {printable(str(error))}", file=sys.stderr)
        raise typer.Exit(ExitCode.UNANSWERED) from None
    if seed is None and progress.visible:
        print(f"To make the same again, add --seed {order.seed}", file=sys.stderr)
