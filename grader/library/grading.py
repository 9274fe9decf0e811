"""Grading one puzzle, or many."""

from typing import Unpack

from grader.library.reading import one_entry
from grader.puzzle.puzzle import Entry
from grader.readers.inputs import Input
from grader.reports.grading import grade_entry
from grader.reports.report import Report
from grader.solving.ladder import NameList, Options, read_settings


def grade(puzzle: Entry | Input, *, rules: NameList = (), **options: Unpack[Options]) -> Report:
    """Solves a puzzle as a person would, and reports how hard it was."""
    return grade_entry(one_entry(puzzle, rules), read_settings(options))
