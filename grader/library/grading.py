"""Grading one puzzle, or many."""

import json
import os
from collections.abc import Generator, Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, Unpack

from grader.base.errors import InputError
from grader.base.words import quoted
from grader.library.reading import one_entry, read, read_text
from grader.puzzle.puzzle import Entry, Puzzle, Unreadable, refused
from grader.readers.inputs import ARGUMENT, Input
from grader.reports.grading import grade_entry
from grader.reports.report import Report
from grader.rules.named import check_variants
from grader.solving.ladder import NameList, Options, read_settings, split_names

if TYPE_CHECKING:
    from concurrent.futures import Executor


def grade(puzzle: Entry | Input, *, rules: NameList = (), **options: Unpack[Options]) -> Report:
    """Solves a puzzle as a person would, and reports how hard it was."""
    return grade_entry(one_entry(puzzle, rules), read_settings(options))


def grade_many(
    puzzles: Iterable[Entry | Input] | Input,
    *,
    jobs: int | None = 1,
    executor: "Executor | None" = None,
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
    """
    from grader.batch.grading import Task, answer_entries

    settings, names = read_settings(options), split_names(rules)
    check_variants(names)
    if isinstance(puzzles, str | os.PathLike):
        entries = read(puzzles, rules=names)
    else:
        entries = chain.from_iterable(_entries(puzzle, names) for puzzle in puzzles)
    if executor is not None and jobs == 1:
        jobs = None
    return answer_entries(entries, Task(settings), jobs, executor)


def _entries(puzzle: Entry | Input, rules: tuple[str, ...]) -> Iterator[Entry]:
    try:
        if isinstance(puzzle, Puzzle | Unreadable):
            yield one_entry(puzzle, rules)
        elif isinstance(puzzle, str | os.PathLike):
            yield from read(puzzle, rules=rules)
        else:
            yield from _spelled_by(puzzle, rules)
    except InputError as error:
        if isinstance(puzzle, Puzzle):  # a rule that does not fit it
            yield refused(puzzle, error.cause)
        else:
            yield Unreadable(error.cause, error.source or "", error.line)


def _spelled_by(value: object, rules: tuple[str, ...]) -> Iterator[Entry]:
    """A data frame's cell may be missing, a number, or an array of digits."""
    value = getattr(value, "tolist", lambda: value)()
    if isinstance(value, list | tuple):
        listed = json.dumps(
            {"puzzle": value}, default=lambda row: getattr(row, "tolist", row.__str__)()
        )
        return read_text(listed, rules=rules)
    if isinstance(value, int) and 10**15 < value < 10**729:
        return read_text(str(value), rules=rules)
    return iter([Unreadable(f"{quoted(str(value))} is not a puzzle", ARGUMENT)])
