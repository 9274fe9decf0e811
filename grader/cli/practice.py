"""`sudoku-grader practice`"""

from functools import partial
from typing import Annotated

from typer import Argument, Option

from grader.cli import options
from grader.cli.answering import answer, results
from grader.cli.options import Format
from grader.generator.order import random_seed
from grader.library.practising import practice
from grader.output.telling import print_exercise
from grader.solving.ladder import DEFAULT_TIMEOUT, Options


def command(
    strategy: Annotated[str, Argument(metavar="STRATEGY", help="Such as xy-wing.")],
    count: Annotated[int, Option("--count", metavar="N", help="How many positions.")] = 1,
    seed: Annotated[int | None, Option("--seed", metavar="N", help="To get them again.")] = None,
    answers: Annotated[
        bool, Option("--answers", help="Show each step under its position.")
    ] = False,
    format: options.FormatOption = Format.TABLE,
    scale: Annotated[
        str | None, Option("--scale", metavar="NAME|FILE", help="What is easier.")
    ] = None,
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Give positions in which a strategy is the easiest step."""
    seed = random_seed() if seed is None else seed
    chosen: Options = {"plugins": plugin or (), "timeout": timeout}
    if scale:
        chosen["scale"] = scale
    with results() as stdout:
        found = practice(strategy, count, seed=seed, **chosen)
        answer(found, stdout, format, partial(print_exercise, answer=answers))
        if format is Format.TABLE and not answers:
            print(f"For the answers, add --seed {seed} --answers.", file=stdout)
