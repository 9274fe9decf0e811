"""Grading one puzzle, or many."""

from collections.abc import Generator
from typing import TYPE_CHECKING, Annotated

from attrs import frozen

from grader.batch.filters import Filter
from grader.batch.grading import Task, answer_in_pairs
from grader.batch.selection import Selection, Sort
from grader.commands.library import of_puzzle, of_puzzles
from grader.commands.reading import Puzzles, many_entries
from grader.commands.requests import Jobs, Option, Solving
from grader.puzzle.puzzle import Entry
from grader.reports.grading import grade_entry
from grader.reports.report import Report
from grader.solving.ladder import NameList, ladder_for, split_names

if TYPE_CHECKING:
    from concurrent.futures import Executor


@frozen(kw_only=True, slots=False)
class GradeRequest(Solving):
    """Say how hard each puzzle is, by solving it as a person would."""

    def answer(self, entry: Entry) -> Report:
        return grade_entry(entry, self.settings)


@frozen(kw_only=True, slots=False)
class BatchRequest(Solving):
    """Grade puzzles lazily and in order. Whatever goes wrong with one costs only its own report."""

    jobs: Jobs = 1
    executor: Annotated[
        "Executor | None",
        Option(
            "Does the work, as many at once as `jobs`, and is left running.", doors=("library",)
        ),
    ] = None
    grade: Annotated[NameList, Option("Keep any of these grades.", "NAME,...", many=True)] = ()
    min_rating: Annotated[float | None, Option("Keep this rating or harder.", "X")] = None
    max_rating: Annotated[float | None, Option("Keep this rating or easier.", "X")] = None
    needs: Annotated[
        NameList, Option("Keep solves that use all these.", "STRATEGY,...", many=True)
    ] = ()
    distinct: Annotated[bool, Option("Leave out earlier puzzles in disguise.")] = False
    canonical: Annotated[bool, Option("Add the minlex form, and mark repeats.")] = False
    sort: Annotated[Sort | str | None, Option("Easiest first, by this.")] = None

    def selection(self) -> Selection:
        ladder, grades, needs = (
            ladder_for(self.settings),
            split_names(self.grade),
            split_names(self.needs),
        )
        wanted = Filter(ladder, grades, self.min_rating, self.max_rating, needs)
        return Selection(ladder, wanted, self.canonical, self.distinct, self.sort)

    def answer_all(self, puzzles: Puzzles) -> Generator[Report, None, None]:
        entries, selection = many_entries(puzzles, self.variants), self.selection()
        jobs = None if self.executor is not None and self.jobs == 1 else self.jobs
        return selection.kept(answer_in_pairs(entries, Task(self.settings), jobs, self.executor))


grade = of_puzzle("grade", GradeRequest)
grade_many = of_puzzles("grade_many", BatchRequest)
