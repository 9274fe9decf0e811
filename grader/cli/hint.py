"""`sudoku-grader hint`"""

from functools import partial
from typing import Annotated

import typer
from typer import Option

from grader.cli import options
from grader.cli.answering import answer, results
from grader.cli.options import Format, settings_from
from grader.hints.request import read_request
from grader.library.reading import read
from grader.output.telling import print_hint
from grader.reports.hinting import hint_entry
from grader.solving.ladder import DEFAULT_TIMEOUT

LevelOption = Annotated[
    int, Option("--level", metavar="1|2|3", help="Where to look, which strategy, the whole step.")
]
AllOption = Annotated[bool, Option("--all", help="Every step in sight, easiest first.")]
OnlyOption = Annotated[
    list[str] | None,
    Option("--only", metavar="NAME,...", help="These strategies, even where easier steps exist."),
]


def command(
    inputs: options.Inputs,
    level: LevelOption = 3,
    every: AllOption = False,
    only: OnlyOption = None,
    format: options.FormatOption = Format.TABLE,
    scale: options.ScaleOption = "standard",
    rules: options.RulesOption = None,
    up_to: options.UpToOption = None,
    without: options.WithoutOption = None,
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Name a player's mistakes, or give the next step from their position."""
    with results(inputs) as stdout:
        settings = settings_from(scale, up_to, without, plugin, timeout)
        request = read_request(level, every, only or (), settings)
        hints = (hint_entry(entry, settings, request) for entry in read(*inputs, rules=rules or ()))
        code = answer(hints, stdout, format, partial(print_hint, grids=not every))
    raise typer.Exit(code)
