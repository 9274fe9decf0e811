"""`sudoku-grader grade`"""

import sys
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from grader.base.errors import OptionError
from grader.batch.filters import Filter
from grader.batch.ordered import MAX_JOBS, check_jobs
from grader.batch.sources import Sources
from grader.cli import options
from grader.cli.options import ExitCode, Format, exit_code, settings_from
from grader.cli.run import Run
from grader.solving.ladder import DEFAULT_TIMEOUT, ladder_for, split_names
from grader.solving.solver import Status


def _option(panel: str, flag: str, metavar: str, help: str, *short: str) -> object:
    return Option(flag, *short, metavar=metavar, help=help, rich_help_panel=panel)


FormatOption = Annotated[
    Format | None, Option("--format", help="By default a table, or what --output's suffix says.")
]
Output = Annotated[Path | None, _option("Batches", "--output", "FILE", "Write here.", "-o")]
Resume = Annotated[
    bool, Option("--resume", help="Finish an interrupted --output.", rich_help_panel="Batches")
]
Scheduler = Annotated[
    str | None, _option("Batches", "--scheduler", "ADDRESS", "Grade on this Dask cluster.")
]
Grades = Annotated[list[str] | None, _option("Filters", "--grade", "NAME,...", "Any of these.")]
MinRating = Annotated[float | None, _option("Filters", "--min-rating", "X", "This or harder.")]
MaxRating = Annotated[float | None, _option("Filters", "--max-rating", "X", "This or easier.")]
Needs = Annotated[
    list[str] | None, _option("Filters", "--needs", "STRATEGY,...", "The solve uses all of these.")
]


def command(
    inputs: options.Inputs,
    format: FormatOption = None,
    scale: options.ScaleOption = "standard",
    rules: options.RulesOption = None,
    up_to: options.UpToOption = None,
    without: options.WithoutOption = None,
    plugin: options.PluginOption = None,
    timeout: options.TimeoutOption = DEFAULT_TIMEOUT,
    jobs: options.JobsOption = None,
    output: Output = None,
    resume: Resume = False,
    scheduler: Scheduler = None,
    grade: Grades = None,
    min_rating: MinRating = None,
    max_rating: MaxRating = None,
    needs: Needs = None,
) -> None:
    """Say how hard each puzzle is."""
    check_jobs(jobs)
    output = None if str(output) == "-" else output
    if resume and not output:
        raise OptionError("--resume needs --output, the file to finish")
    stdout = sys.stdout
    with ExitStack() as stack:
        stack.enter_context(redirect_stdout(sys.stderr))  # a plugin's prints are not records
        settings = settings_from(scale, up_to, without, plugin, timeout)
        grades, needed = split_names(grade or ()), split_names(needs or ())
        wanted = Filter(ladder_for(settings), grades, min_rating, max_rating, needed)
        sources = Sources(inputs, split_names(rules or ()))
        entries = sources.entries()

        file = None
        if output:
            from grader.cli.destination import format_for, output_file

            format = format or format_for(output)
            file = output_file(output, format, sources, settings, wanted)
            if resume:
                file.recall()
        else:
            sources.refuse_appending(stdout)

        executor = None
        if scheduler is not None:
            from grader.batch.cluster import cluster

            executor, threads = stack.enter_context(cluster(scheduler))
            if not threads:
                print(f"sudoku-grader: waiting for workers to join {scheduler}", file=sys.stderr)
            jobs = jobs or min(threads, MAX_JOBS) or None

        run = Run(sources, settings, wanted, format or Format.TABLE, stdout, file)
        run.grade(entries, jobs, executor)
        run.summarise()
    codes = [exit_code(Status(status)) for status, count in run.tally.statuses.items() if count]
    raise Exit(max(codes, default=ExitCode.ANSWERED))
