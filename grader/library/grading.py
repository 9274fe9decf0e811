"""Grading one puzzle, or many."""

from collections.abc import Generator
from typing import TYPE_CHECKING, Unpack

from grader.library.entries import Puzzles, many_entries
from grader.library.reading import one_entry
from grader.puzzle.puzzle import Entry
from grader.readers.inputs import Input
from grader.reports.grading import grade_entry
from grader.reports.report import Report
from grader.solving.ladder import NameList, Options, read_settings

if TYPE_CHECKING:
    from concurrent.futures import Executor


def grade(puzzle: Entry | Input, *, rules: NameList = (), **options: Unpack[Options]) -> Report:
    """Solves a puzzle as a person would, and reports how hard it was."""
    settings = read_settings(options)
    return grade_entry(one_entry(puzzle, rules), settings)


def grade_many(
    puzzles: Puzzles,
    *,
    jobs: int | None = 1,
    executor: "Executor | None" = None,
    canonical: bool = False,
    distinct: bool = False,
    rules: NameList = (),
    **options: Unpack[Options],
) -> Generator[Report, None, None]:
    """Grades lazily and in order. Whatever goes wrong with a puzzle costs only its own report.

    Args:
        puzzles: puzzles, or anything that `read` takes. They may be endless. Any other
            value, such as a data frame's None or NaN, gets an `unreadable` report.
        jobs: the number of processes; None uses all cores when there is enough to do.
        executor: does the work instead, and is left running. `jobs` above 1 then says how many
            tasks it can run at once.
        canonical: gives each report `canonical` and `duplicate_of`.
        distinct: leaves out each puzzle that is an earlier one in disguise.
    """
    from grader.batch.grading import Task, answer_entries, answer_in_pairs

    settings, entries = read_settings(options), many_entries(puzzles, rules)
    if executor is not None and jobs == 1:
        jobs = None
    if not (canonical or distinct):
        return answer_entries(entries, Task(settings), jobs, executor)
    from grader.batch.repeats import compared

    answers = answer_in_pairs(entries, Task(settings), jobs, executor)
    return compared(answers, canonical, distinct)
