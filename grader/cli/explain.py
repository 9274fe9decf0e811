"""`sudoku-grader explain`"""

import sys
from collections.abc import Iterable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from grader.base.errors import OptionError
from grader.batch.sources import Sources
from grader.cli import options
from grader.cli.answering import answer, results
from grader.cli.options import Format, settings_from
from grader.library.reading import read
from grader.output.console import printable
from grader.output.replacing import replace_file
from grader.output.telling import print_explanation, print_summary
from grader.puzzle.puzzle import Entry
from grader.reports.explaining import Explanation, explain_entry
from grader.solving.ladder import DEFAULT_TIMEOUT, Settings

MAX_PUZZLES_ON_A_PAGE = 200

FullOption = Annotated[bool, Option("--full", help="Every logged step, not the short path.")]
HereOption = Annotated[bool, Option("--from-here", help="Start at the player's position.")]
HtmlOption = Annotated[
    Path | None, Option("--html", metavar="FILE", help="Write a page to step through.")
]


def command(
    inputs: options.Inputs,
    full: FullOption = False,
    from_here: HereOption = False,
    html: HtmlOption = None,
    format: options.FormatOption = Format.TABLE,
    scale: options.ScaleOption = "standard",
    rules: options.RulesOption = None,
    up_to: options.UpToOption = None,
    without: options.WithoutOption = None,
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
) -> None:
    """Show the solve, step by step."""
    with results(inputs) as stdout:
        settings = settings_from(scale, up_to, without, plugin, timeout)
        entries = read(*inputs, rules=rules or ())
        if html is None:
            explanations = (explain_entry(entry, settings, full, from_here) for entry in entries)
            tell = partial(print_explanation, fold=not full)
            code = answer(explanations, stdout, format, tell)
        else:
            _check_destination(html, inputs, settings)
            paged = [explain_entry(entry, settings, full, from_here) for entry in _pageful(entries)]
            _write_page(html, paged)
            code = answer(paged, stdout, format, print_summary)
    raise typer.Exit(code)


def _check_destination(path: Path, inputs: list[str], settings: Settings) -> None:
    from grader.cli.destination import settings_files

    if not path.parent.is_dir():
        raise OptionError(f"cannot write {path}: there is no folder {path.parent}")
    Sources(inputs).refuse_overwriting([path], settings_files(settings))


def _pageful(entries: Iterable[Entry]) -> list[Entry]:
    few = list(islice(entries, MAX_PUZZLES_ON_A_PAGE + 1))
    if len(few) > MAX_PUZZLES_ON_A_PAGE:
        raise OptionError(f"a page holds at most {MAX_PUZZLES_ON_A_PAGE} puzzles")
    return few


def _write_page(path: Path, explanations: list[Explanation]) -> None:
    from grader.output.page import page

    if not any(explanation.position for explanation in explanations):
        print(f"Nothing to show, so {printable(str(path))} was not written", file=sys.stderr)
        return
    replace_file(path, page(explanations).encode())
    print(f"Wrote {printable(str(path))}", file=sys.stderr)
