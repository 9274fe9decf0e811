"""`sudoku-grader book`"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from grader.base.words import counted
from grader.cli import options
from grader.cli.answering import results, say
from grader.cli.destination import check_output
from grader.cli.options import ExitCode, settings_from
from grader.library.printing import book
from grader.library.reading import read
from grader.output.book.binding import PAPERS
from grader.output.saving import save
from grader.output.table import remarks
from grader.solving.ladder import DEFAULT_TIMEOUT


def command(
    inputs: options.Inputs,
    output: Annotated[Path, Option("--output", "-o", metavar="FILE.pdf", help="Write here.")],
    title: Annotated[str, Option(metavar="TEXT", help="For the title page and the heads.")] = "",
    per_page: Annotated[int, Option(metavar="N", help="Puzzles on a page, from 1 to 6.")] = 2,
    paper: Annotated[str, Option(metavar="NAME", help=f"{', '.join(PAPERS)}.")] = "a4",
    names: Annotated[bool, Option(help="Print each puzzle's own name, if it has one.")] = True,
    scale: Annotated[str | None, Option(metavar="NAME|FILE")] = None,
    rules: options.RulesOption = None,
    up_to: options.UpToOption = None,
    without: options.WithoutOption = None,
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
    jobs: options.JobsOption = None,
) -> None:
    """Make a printable PDF, with the solutions at the back."""
    with results():
        check_output(
            output,
            (".pdf",),
            inputs,
            settings_from(scale or "standard", up_to, without, plugin, timeout),
        )
        made = book(
            read(*inputs, rules=rules or ()),
            title=title,
            per_page=per_page,
            paper=paper,
            names=names,
            jobs=jobs,
            up_to=up_to,
            without=without or (),
            plugins=plugin or (),
            timeout=timeout,
            **({"scale": scale} if scale else {}),
        )
    sys.stderr.writelines(remarks(report, with_error=False) for report in made.printed)
    sys.stderr.writelines(remarks(report, with_error=True) for report in made.left_out)
    for warning in made.warnings:
        say(f"warning: {warning}")
    if made.pages:
        save(output, made.pdf)
        contents = f"{counted(len(made.printed), 'puzzle')} on {counted(made.pages, 'page')}"
        say(
            f"Wrote {output}: {contents}"
            + f"; {len(made.left_out):,} left out" * bool(made.left_out)
        )
    else:
        say(f"sudoku-grader: no puzzle is fit to print, so {output} was not written")
    raise Exit(ExitCode.UNANSWERED if made.left_out or not made.pages else ExitCode.ANSWERED)
