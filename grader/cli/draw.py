"""`sudoku-grader draw`"""

from itertools import islice
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from grader.base.errors import OptionError
from grader.cli import options
from grader.cli.answering import results, say
from grader.cli.destination import check_output
from grader.cli.options import ExitCode
from grader.library.printing import draw
from grader.library.reading import read
from grader.output.saving import save
from grader.solving.ladder import DEFAULT_TIMEOUT


def command(
    input: Annotated[str, Argument(metavar="INPUT", help="A file, puzzle string or link, or -.")],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE.svg", help="Write here.")
    ] = None,
    solution: Annotated[bool, Option("--solution", help="Fill in the solution.")] = False,
    colour: Annotated[bool, Option(help="Or black and white, as in a book.")] = True,
    legend: Annotated[bool, Option(help="State a variant's rules beneath it.")] = True,
    rules: options.RulesOption = None,
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Draw one puzzle as an SVG picture."""
    output = None if str(output) == "-" else output
    if output:
        check_output(output, (".svg",), [input])
    with results([input]) as stdout:
        entries = list(islice(read(input, rules=rules or (), plugins=plugin or ()), 2))
        if len(entries) != 1:
            found = "several; `book` prints any number" if entries else "none"
            raise OptionError(f"a picture is of one puzzle, and the input has {found}")
        picture = draw(entries[0], solution=solution, colour=colour, legend=legend, timeout=timeout)
    for warning in picture.warnings:
        say(f"warning: {warning}")
    if picture.svg is None:
        say(f"sudoku-grader: not drawn: {picture.error}")
        raise Exit(ExitCode.UNANSWERED)
    if output:
        save(output, f"{picture.svg}\n".encode())
        say(f"Wrote {output}")
    else:
        print(picture.svg, file=stdout)
