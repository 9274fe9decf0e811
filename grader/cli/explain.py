"""`sudoku-grader explain`"""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated, TextIO, cast

from rich.console import Console

from grader.base.errors import OptionError
from grader.batch.grading import answer_entries
from grader.batch.selection import Selection
from grader.batch.sources import Sources
from grader.cli.answering import print_each, say
from grader.cli.destination import check_output, format_for
from grader.cli.options import BatchFormat, Format, Inputs, Output, Resume
from grader.cli.run import Batch, Rows
from grader.commands.explaining import ExplainRequest
from grader.commands.reading import read
from grader.commands.requests import Jobs, Option
from grader.output.console import text_console
from grader.output.pictured import as_read, shown
from grader.output.saving import save
from grader.output.table import Look
from grader.output.telling import print_explanation, print_forum, print_summary
from grader.puzzle.puzzle import Entry
from grader.reports.explaining import STEP_KEYS, Explanation
from grader.reports.report import Report
from grader.solving.ladder import ladder_for

MAX_PUZZLES_ON_A_PAGE = 200


def explain(
    request: ExplainRequest,
    stdout: TextIO,
    inputs: Inputs,
    html: Annotated[Path | None, Option("Write a page to step through.", "FILE")] = None,
    forum: Annotated[bool, Option("One line a step, in Eureka notation.")] = False,
    steps: Annotated[bool, Option("One record a step, with the candidates before it.")] = False,
    format: BatchFormat = None,
    output: Output = None,
    resume: Resume = False,
    jobs: Jobs = None,
) -> int:
    tell = print_forum if forum else partial(print_explanation, fold=not request.full)
    if steps and (html or forum or _is_table(format, output)):
        raise OptionError("--steps gives records: CSV, JSON Lines or Parquet, and no page or text")
    if forum:
        format = format or (Format.TABLE if not output or not output.suffix else None)
    elif steps and str(output or "-") == "-":
        format = format or Format.JSONL
    if html is None:
        return Batch(
            task=request.task,
            sources=Sources(inputs, request.variants),
            selection=Selection(ladder_for(request.settings)),
            prepare=request.game,
            table=lambda _, look: _Told(look, tell),
            rows=Rows(STEP_KEYS, Explanation.step_records) if steps else None,
            form=" forum" * forum + " steps" * steps,
            has_summary=False,
            format=format,
            output=output,
            resume=resume,
            jobs=jobs,
        ).run(stdout)
    if output or resume:
        raise OptionError("a page is written whole; leave out --output and --resume, or --html")
    check_output(html, (".html", ".htm"), inputs, request.settings)
    puzzles = shown(read(*inputs, rules=request.variants), sys.stderr)
    entries = _pageful(map(request.game, puzzles))
    task = request.task._replace(options=(*request.task.options, ("with_other", True)))
    paged = cast("list[Explanation]", list(answer_entries(entries, task, jobs)))
    _write_page(html, paged)
    return print_each(paged, stdout, format or Format.TABLE, tell if forum else print_summary)


def _is_table(format: Format | None, output: Path | None) -> bool:
    return (format_for(output, format) if output else format) is Format.TABLE


class _Told:
    """Explanations for a person, each with an empty line after it."""

    def __init__(self, look: Look, tell: Callable[[Console, Explanation], None]) -> None:
        self._console, self._tell = text_console(look.terminal), tell

    def header(self) -> str:
        return ""

    def text(self, entry: Entry, report: Report) -> str:
        with self._console.capture() as capture:
            self._tell(self._console, cast("Explanation", report))
        return "".join(f"{line}\n" for line in as_read(entry)) + capture.get() + "\n"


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
