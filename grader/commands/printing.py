"""Puzzles on paper: a picture of one, or a book of many."""

from contextlib import closing
from itertools import islice
from typing import Annotated

from attrs import field, frozen

from grader.base.errors import OptionError
from grader.batch.grading import Task, answer_entries
from grader.commands.library import of_puzzle, of_puzzles
from grader.commands.reading import Puzzles, many_entries
from grader.commands.requests import Jobs, Option, Solving, Timed, WithRules
from grader.output import drawing
from grader.output.book.binding import MOST_PUZZLES, PAPERS, Binder, Book, solution_of
from grader.output.book.grades import stated_scale
from grader.output.drawing.legend import with_legend
from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.grading import solve_entry
from grader.reports.result import Recorded
from grader.solving.ladder import ladder_for, read_settings


@frozen
class Picture(Recorded):
    """One puzzle as SVG, or None and the `error` if it does not have exactly one solution."""

    svg: str | None = field(repr=False)
    error: str | None = None
    warnings: tuple[str, ...] = ()


@frozen(kw_only=True, slots=False)
class DrawRequest(Timed, WithRules):
    """Draw one puzzle as an SVG picture."""

    solution: Annotated[bool, Option("Fill in the solution.")] = False
    colour: Annotated[bool, Option("Or black and white, as in a book.")] = True
    legend: Annotated[bool, Option("State a variant's rules beneath it.")] = True

    def answer(self, entry: Entry) -> Picture:
        # Only the solution matters, which a search finds sooner than trials do.
        report, _ = solve_entry(entry, ladder_for(read_settings()).without_trial, self.timeout)
        if not (isinstance(entry, Puzzle) and report.solution):
            return Picture(None, report.error, report.warnings)
        digits = solution_of(entry, report) if self.solution else None
        board = drawing.draw(entry, solution=digits, colour=self.colour)
        label = "A solved Sudoku" if self.solution else "A Sudoku"
        svg = drawing.svg(with_legend(board) if self.legend else board, label)
        return Picture(svg, None, report.warnings)


@frozen(kw_only=True, slots=False)
class BookRequest(Solving):
    """Make a printable PDF, with the solutions at the back.

    The scale is by default the one that the puzzles' records name.
    """

    title: Annotated[str, Option("For the title page and the heads.", "TEXT")] = ""
    per_page: Annotated[int, Option("Puzzles on a page, from 1 to 6.", "N")] = 2
    paper: Annotated[str, Option(f"{', '.join(PAPERS)}.", "NAME")] = "a4"
    names: Annotated[bool, Option("Print each puzzle's own name, if it has one.")] = True
    jobs: Jobs = 1

    def answer_all(self, puzzles: Puzzles) -> Book:
        entries = list(islice(many_entries(puzzles, self.variants), MOST_PUZZLES + 1))
        if len(entries) > MOST_PUZZLES:
            raise OptionError(f"a book holds at most {MOST_PUZZLES:,} puzzles")
        settings = self.settings if self.scale else self.settings_on(stated_scale(entries))
        grades = ladder_for(settings).scale.grade_names
        binder = Binder(self.title, self.per_page, self.paper, self.names, grades)
        with closing(answer_entries(entries, Task(settings), self.jobs)) as reports:
            return binder.bind(zip(entries, reports, strict=True))


draw = of_puzzle("draw", DrawRequest)
book = of_puzzles("book", BookRequest)
