"""Puzzles on paper: a picture of one, or a book of many."""

from contextlib import closing
from itertools import islice
from typing import Unpack

from attrs import field, frozen

from grader.base.errors import OptionError
from grader.batch.grading import Task, answer_entries
from grader.library.entries import Puzzles, many_entries
from grader.library.reading import one_entry
from grader.output import drawing
from grader.output.book.binding import MOST_PUZZLES, Binder, Book, solution_of
from grader.output.book.grades import stated_scale
from grader.output.drawing.legend import with_legend
from grader.puzzle.puzzle import Entry, Puzzle
from grader.readers.inputs import Input
from grader.reports.grading import solve_entry
from grader.solving.ladder import DEFAULT_TIMEOUT, NameList, Options, ladder_for, read_settings


@frozen
class Picture:
    """One puzzle as SVG, or None and the `error` if it does not have exactly one solution."""

    svg: str | None = field(repr=False)
    error: str | None = None
    warnings: tuple[str, ...] = ()


def draw(
    puzzle: Entry | Input,
    *,
    solution: bool = False,
    colour: bool = True,
    legend: bool = True,
    rules: NameList = (),
    timeout: float | None = DEFAULT_TIMEOUT,
) -> Picture:
    """Draws a puzzle, or its `solution`, with a variant's rules in a `legend` beneath."""
    entry = one_entry(puzzle, rules)
    # Only the solution matters, which a search finds sooner than trials do.
    ladder = ladder_for(read_settings({"timeout": timeout})).without_trial
    report, _ = solve_entry(entry, ladder, timeout)
    if not (isinstance(entry, Puzzle) and report.solution):
        return Picture(None, report.error, report.warnings)
    digits = solution_of(entry, report) if solution else None
    board = drawing.draw(entry, solution=digits, colour=colour)
    label = "A solved Sudoku" if solution else "A Sudoku"
    return Picture(
        drawing.svg(with_legend(board) if legend else board, label), None, report.warnings
    )


def book(
    puzzles: Puzzles,
    *,
    title: str = "",
    per_page: int = 2,
    paper: str = "a4",
    names: bool = True,
    rules: NameList = (),
    jobs: int | None = 1,
    **options: Unpack[Options],
) -> Book:
    """Grades the puzzles, and sets those with exactly one solution in a PDF, in their order.

    Args:
        puzzles: puzzles, or anything that `read` takes.
        title: for a title page, and the head of every other.
        per_page: from 1 to 6. A page holds fewer if its puzzles would not be legible.
        paper: a4, letter or 6x9.
        names: whether a puzzle's own `id` is printed beside its grade.
        rules: named variants to add.
        jobs: the number of processes; None is all cores.
        options: as for `grade`. The scale is by default the one that the puzzles' records name.
    """
    settings = read_settings(options)
    entries = list(islice(many_entries(puzzles, rules), MOST_PUZZLES + 1))
    if "scale" not in options:
        settings = read_settings(options | {"scale": stated_scale(entries)})
    binder = Binder(title, per_page, paper, names, ladder_for(settings).scale.grade_names)
    if len(entries) > MOST_PUZZLES:
        raise OptionError(f"a book holds at most {MOST_PUZZLES:,} puzzles")
    with closing(answer_entries(entries, Task(settings), jobs)) as reports:
        return binder.bind(zip(entries, reports, strict=True))
