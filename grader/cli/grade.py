"""`sudoku-grader grade`"""

from typing import Annotated

from typer import Exit, Option

from grader.batch.filters import Filter
from grader.batch.grading import Task
from grader.batch.sorting import Sort
from grader.batch.sources import Sources
from grader.cli import options
from grader.cli.answering import results
from grader.cli.options import settings_from
from grader.cli.run import Batch
from grader.solving.ladder import DEFAULT_TIMEOUT, ladder_for, split_names


def _option(panel: str, flag: str, metavar: str | None, help: str) -> object:
    return Option(flag, metavar=metavar, help=help, rich_help_panel=panel)


Scheduler = Annotated[
    str | None, _option("Batches", "--scheduler", "ADDRESS", "Grade on this Dask cluster.")
]
Grades = Annotated[list[str] | None, _option("Filters", "--grade", "NAME,...", "Any of these.")]
MinRating = Annotated[float | None, _option("Filters", "--min-rating", "X", "This or harder.")]
MaxRating = Annotated[float | None, _option("Filters", "--max-rating", "X", "This or easier.")]
Needs = Annotated[
    list[str] | None, _option("Filters", "--needs", "STRATEGY,...", "The solve uses all of these.")
]
Distinct = Annotated[
    bool, _option("Filters", "--distinct", None, "Not an earlier puzzle in disguise.")
]
Canonical = Annotated[
    bool,
    _option("Batches", "--canonical", None, "Add the minlex form, and mark repeats."),
]
SortOption = Annotated[Sort | None, _option("Batches", "--sort", None, "Easiest first, by this.")]


def command(
    inputs: options.Inputs,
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
    scheduler: Scheduler = None,
    grade: Grades = None,
    min_rating: MinRating = None,
    max_rating: MaxRating = None,
    needs: Needs = None,
    distinct: Distinct = False,
    canonical: Canonical = False,
    sort: SortOption = None,
) -> None:
    """Say how hard each puzzle is."""
    with results() as stdout:
        settings = settings_from(scale, up_to, without, plugin, timeout)
        grades, needed = split_names(grade or ()), split_names(needs or ())
        batch = Batch(
            task=Task(settings),
            wanted=Filter(ladder_for(settings), grades, min_rating, max_rating, needed),
            sources=Sources(inputs, split_names(rules or ())),
            canonical=canonical,
            distinct=distinct,
            sort=sort,
            format=format,
            output=output,
            resume=resume,
            jobs=jobs,
            scheduler=scheduler,
        )
        raise Exit(batch.run(stdout))
