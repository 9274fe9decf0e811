"""`sudoku-grader explain`"""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Annotated, TextIO, cast

from grader.base.errors import OptionError
from grader.batch.grading import answer_entries
from grader.batch.selection import Selection
from grader.batch.sources import Sources
from grader.cli.answering import print_each, say
from grader.cli.destination import check_output
from grader.cli.options import BatchFormat, Format, Inputs, Output, Resume
from grader.cli.run import Batch
from grader.commands.explaining import ExplainRequest
from grader.commands.reading import read
from grader.commands.requests import Jobs, Option
from grader.output.console import text_console
from grader.output.saving import save
from grader.output.table import Look
from grader.output.telling import print_explanation, print_summary
from grader.puzzle.puzzle import Entry
from grader.reports.explaining import Explanation
from grader.reports.report import Report
from grader.solving.ladder import ladder_for

MAX_PUZZLES_ON_A_PAGE = 200


def explain(
    request: ExplainRequest,
    stdout: TextIO,
    inputs: Inputs,
    html: Annotated[Path | None, Option("Write a page to step through.", "FILE")] = None,
    format: BatchFormat = None,
    output: Output = None,
    resume: Resume = False,
    jobs: Jobs = None,
) -> int:
    if html is None:
        return Batch(
            task=request.task,
            sources=Sources(inputs, request.variants),
            selection=Selection(ladder_for(request.settings)),
            prepare=request.game,
            table=lambda _, look: _Told(look, fold=not request.full),
            has_summary=False,
            format=format,
            output=output,
            resume=resume,
            jobs=jobs,
        ).run(stdout)
    if output or resume:
        raise OptionError("a page is written whole; leave out --output and --resume, or --html")
    check_output(html, (".html", ".htm"), inputs, request.settings)
    entries = _pageful(map(request.game, read(*inputs, rules=request.variants)))
    paged = cast("list[Explanation]", list(answer_entries(entries, request.task, jobs)))
    _write_page(html, paged)
    return print_each(paged, stdout, format or Format.TABLE, print_summary)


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
        say(f"Nothing to show, so {path} was not written")
        return
    save(path, page(explanations).encode())
    say(f"Wrote {path}")
