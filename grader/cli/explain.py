"""`sudoku-grader explain`"""

import sys
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Annotated, cast

import typer
from typer import Option

from grader.base.errors import OptionError
from grader.batch.filters import Filter
from grader.batch.grading import Task, answer_entries
from grader.batch.sources import Sources
from grader.cli import options
from grader.cli.answering import answer, results
from grader.cli.destination import check_output
from grader.cli.options import Format, settings_from
from grader.cli.run import Batch
from grader.library.reading import read
from grader.output.console import printable, text_console
from grader.output.saving import save
from grader.output.table import Look
from grader.output.telling import print_explanation, print_summary
from grader.puzzle.puzzle import Entry
from grader.reports.explaining import Explanation, explain_entry
from grader.reports.report import Report
from grader.solving.ladder import DEFAULT_TIMEOUT, ladder_for, split_names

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
    format: options.BatchFormatOption = None,
    scale: options.ScaleOption = "standard",
    rules: options.RulesOption = None,
    up_to: options.UpToOption = None,
    without: options.WithoutOption = None,
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
    jobs: options.JobsOption = None,
    output: options.OutputOption = None,
    resume: options.ResumeOption = False,
) -> None:
    """Show the solve, step by step."""
    with results(inputs) as stdout:
        settings = settings_from(scale, up_to, without, plugin, timeout)
        sources = Sources(inputs, split_names(rules or ()))
        task = Task(
            settings, explain_entry, Explanation, (("full", full), ("from_here", from_here))
        )
        if html is None:
            batch = Batch(
                task=task,
                sources=sources,
                wanted=Filter(ladder_for(settings)),
                table=lambda _, look: _Told(look, fold=not full),
                has_summary=False,
                format=format,
                output=output,
                resume=resume,
                jobs=jobs,
            )
            raise typer.Exit(batch.run(stdout))
        if output or resume:
            raise OptionError("a page is written whole; leave out --output and --resume, or --html")
        check_output(html, (".html", ".htm"), inputs, settings)
        entries = _pageful(read(*inputs, rules=rules or ()))
        paged = cast("list[Explanation]", list(answer_entries(entries, task, jobs)))
        _write_page(html, paged)
        raise typer.Exit(answer(paged, stdout, format or Format.TABLE, print_summary))


class _Told:
    """Explanations for a person, each with an empty line after it."""

    def __init__(self, look: Look, fold: bool) -> None:
        self._console, self._fold = text_console(look.terminal), fold

    def header(self) -> str:
        return ""

    def text(self, entry: Entry, report: Report) -> str:
        with self._console.capture() as capture:
            print_explanation(self._console, cast("Explanation", report), self._fold)
        return capture.get() + "\n"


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
    save(path, page(explanations).encode())
    print(f"Wrote {printable(str(path))}", file=sys.stderr)
