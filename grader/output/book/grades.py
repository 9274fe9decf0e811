"""The grades that puzzles come with, when they are records of `grade` or `generate`."""

from collections.abc import Iterable

from grader.base.catalog import catalog_files
from grader.base.errors import OptionError
from grader.base.words import listed, quoted
from grader.batch.calibration.labels import column_of
from grader.puzzle.puzzle import Entry
from grader.reports.report import Report


def stated_scale(entries: Iterable[Entry]) -> str:
    """The built-in scale that they were graded on. A book on another would contradict them."""
    labels = (column_of(entry, "scale") for entry in entries if column_of(entry, "grade"))
    names = sorted({label.rpartition(" ")[0] or label for label in labels if label})
    if len(names) > 1:
        scales = listed(map(quoted, names))
        raise OptionError(f"these puzzles were graded on {scales}; choose one with --scale")
    if names and names[0].lower() not in catalog_files("scales"):
        raise OptionError(f"these puzzles were graded on {quoted(names[0])}; give it with --scale")
    return names[0].lower() if names else "standard"


def regraded(entry: Entry, report: Report) -> str | None:
    """What the entry says of its grade, if the report says otherwise."""
    grade = column_of(entry, "grade")
    if grade and grade.casefold() != str(report.grade).casefold():
        return f"is printed as {report.grade}, on {report.scale}; its row says {quoted(grade)}"
    return None
