"""Puzzles on paper: pictures, or a book."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Annotated

from attrs import evolve, field, frozen

from grader.base.caches import lazy
from grader.base.errors import OptionError
from grader.batch.calibration.labels import labels_of
from grader.batch.grading import Task, answer_entries
from grader.commands.library import of_puzzle, of_puzzles
from grader.commands.reading import Puzzles, many_entries
from grader.commands.requests import LOCAL, Jobs, Option, Solving, Timed, WithRules
from grader.output import drawing
from grader.output.book.binding import MOST_PUZZLES, Binder, Book
from grader.output.book.grades import stated_scale
from grader.output.book.hints import Hinted, hinted_entry
from grader.output.book.paper import PAPERS, read_size
from grader.output.book.plan import BookPlan, PlanSource, checked_per_page, checked_title, read_plan
from grader.output.book.rules import quickly_solved, solution_of
from grader.output.drawing.legend import with_legend
from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.result import UNRECORDED, Recorded
from grader.solving.ladder import ladder_for


@frozen
class Picture(Recorded):
    """One puzzle as SVG, or None and the `error` if it does not have exactly one solution."""

    svg: str | None = field(repr=False)
    error: str | None = None
    warnings: tuple[str, ...] = ()
    name: str = field(default="", metadata=UNRECORDED)  # of its file, if it is one of many


@frozen(kw_only=True, slots=False)
class DrawRequest(Timed, WithRules):
    """Draw a puzzle as an SVG picture, or many as a folder of them."""

    solution: Annotated[bool, Option("Fill in the solution.")] = False
    colour: Annotated[bool, Option("Or black and white, as in a book.")] = True
    legend: Annotated[bool, Option("State a variant's rules beneath it.")] = True

    def answer(self, entry: Entry) -> Picture:
        report = quickly_solved(entry, self.timeout)
        if not (isinstance(entry, Puzzle) and report.solution):
            return Picture(None, report.error, report.warnings)
        digits = solution_of(entry, report) if self.solution else None
        board = drawing.draw(entry, solution=digits, colour=self.colour)
        label = "A solved Sudoku" if self.solution else "A Sudoku"
        svg = drawing.svg(with_legend(board) if self.legend else board, label)
        return Picture(svg, None, report.warnings)

    def answer_all(self, puzzles: Puzzles) -> Iterator[Picture]:
        return self.pictures(many_entries(puzzles, self.variants))

    def pictures(self, entries: Iterable[Entry]) -> Iterator[Picture]:
        for number, entry in enumerate(entries, 1):
            yield evolve(self.answer(entry), name=self._file_name(number, entry))

    def _file_name(self, number: int, entry: Entry) -> str:
        name = re.findall(r"\w+", (entry.id or "")[:40])
        return "-".join([f"{number:04}", *name, *["solution"] * self.solution]) + ".svg"


@frozen(kw_only=True, slots=False)
class BookRequest(Solving):
    """Make a printable PDF, with the solutions at the back.

    The scale is by default the one that the puzzles' records name. An option overrides the plan.
    """

    plan: Annotated[
        PlanSource | None, Option("Front matter, sections and wording.", "FILE.yaml", doors=LOCAL)
    ] = None
    title: Annotated[str, Option("For the title page and the heads.", "TEXT")] = ""
    per_page: Annotated[int | None, Option("Puzzles on a page, from 1 to 6; usually 2.", "N")] = (
        None
    )
    paper: Annotated[
        str | None, Option(f"{', '.join(PAPERS)}, 170x240mm...; usually a4.", "NAME|WxH")
    ] = None
    label: Annotated[str | None, Option("Print this column in place of the grade.", "COLUMN")] = (
        None
    )
    hints: Annotated[bool, Option("Give each puzzle's key step, before the solutions.")] = False
    names: Annotated[bool, Option("Print each puzzle's own name, if it has one.")] = True
    jobs: Jobs = 1

    def check(self) -> None:
        super().check()
        self.full_plan  # noqa: B018

    @lazy
    def full_plan(self) -> BookPlan:
        plan = BookPlan() if self.plan is None else read_plan(self.plan)
        return evolve(
            plan,
            title=checked_title(self.title) or plan.title,
            per_page=plan.per_page if self.per_page is None else checked_per_page(self.per_page),
            paper=plan.paper if self.paper is None else read_size(self.paper),
            label=self.label or plan.label,
            hints=self.hints or plan.hints,
            names=self.names and plan.names,
        )

    def answer_all(self, puzzles: Puzzles) -> Book:
        return self.bind(many_entries(puzzles, self.variants))

    def bind(self, stream: Iterable[Entry]) -> Book:
        entries = list(islice(stream, MOST_PUZZLES + 1))
        if len(entries) > MOST_PUZZLES:
            raise OptionError(f"a book holds at most {MOST_PUZZLES:,} puzzles")
        plan, settings = self.full_plan, self.settings
        if not (self.scale or plan.label):
            settings = self.settings_on(stated_scale(entries))
        labels = labels_of(entries, plan.label) if plan.label else None
        binder = Binder(plan, ladder_for(settings), labels)
        task = Task(settings, hinted_entry, Hinted) if plan.hints else Task(settings)
        return binder.bind(entries, list(answer_entries(entries, task, self.jobs)))


draw = of_puzzle("draw", DrawRequest)
draw_many = of_puzzles("draw_many", DrawRequest)
book = of_puzzles("book", BookRequest)
