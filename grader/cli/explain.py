"""`sudoku-grader explain`"""

import os
import sys
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from grader.base.errors import OptionError
from grader.cli import options
from grader.cli.answering import answer
from grader.cli.options import Format, settings_from
from grader.library.reading import read
from grader.output.console import printable
from grader.output.steprecords import explanation_record
from grader.output.telling import print_explanation, print_summary
from grader.reports.explaining import Explanation, explain_entry
from grader.solving.ladder import DEFAULT_TIMEOUT

MAX_PUZZLES_ON_A_PAGE = 200

FullOption = Annotated[bool, Option("--full", help="Every logged step, not the short path.")]
HtmlOption = Annotated[
    Path | None, Option("--html", metavar="FILE", help="Write a page to step through.")
]


def command(
    inputs: options.Inputs,
    full: FullOption = False,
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
    settings = settings_from(scale, up_to, without, plugin, timeout)
    entries = read(*inputs, rules=rules or ())
    if html is None:
        explanations = (explain_entry(entry, settings, full) for entry in entries)
        tell = partial(print_explanation, fold=not full)
        raise typer.Exit(answer(explanations, format, explanation_record, tell))

    if not html.parent.is_dir():
        raise OptionError(f"cannot write {html}: there is no folder {html.parent}")
    few = list(islice(entries, MAX_PUZZLES_ON_A_PAGE + 1))
    if len(few) > MAX_PUZZLES_ON_A_PAGE:
        raise OptionError(f"a page holds at most {MAX_PUZZLES_ON_A_PAGE} puzzles")
    _refuse_to_overwrite(html, [*inputs, *(entry.source for entry in few), scale, *(plugin or ())])
    paged = [explain_entry(entry, settings, full) for entry in few]
    _write_page(html, paged)
    raise typer.Exit(answer(paged, format, explanation_record, print_summary))


def _refuse_to_overwrite(path: Path, names: list[str]) -> None:
    for name in set(names):
        with suppress(OSError, ValueError):  # most names of inputs are not files
            read_from = os.fstat(sys.stdin.fileno()) if name == "-" else Path(name).stat()
            if os.path.samestat(path.stat(), read_from):
                raise OptionError(f"--html would overwrite the input {path}")


def _write_page(path: Path, explanations: list[Explanation]) -> None:
    from grader.output.page import page

    try:
        path.write_text(page(explanations), encoding="utf-8")
    except OSError as error:
        raise OptionError(f"cannot write {path}: {error.strerror}") from None
    print(f"Wrote {printable(str(path))}", file=sys.stderr)
