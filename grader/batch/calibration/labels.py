"""A back catalogue: puzzles, and the level that their publisher gave each."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from attrs import evolve

from grader.base.errors import OptionError
from grader.base.words import counted, listed, quoted, unknown
from grader.puzzle.puzzle import Entry
from grader.readers.tables.records import plain_name
from grader.reports.report import Report

MOST_LEVELS, FEWEST_EACH, ENOUGH_EACH = 12, 5, 30


def labels_of(entries: Sequence[Entry], column: str) -> list[str]:
    """Each entry's label, or "". Case and spaces do not count; the first spelling is kept."""
    wanted, spellings = plain_name(column), dict[str, str]()
    columns = dict.fromkeys(name for entry in entries for name, _ in entry.columns)
    if not columns:
        raise OptionError("the input has no column of labels; give a table with a header row")
    if wanted not in map(plain_name, columns):
        raise OptionError(unknown("column", column, columns))
    labels = (column_of(entry, wanted) for entry in entries)
    return [spellings.setdefault(label.casefold(), label) for label in labels]


def column_of(entry: Entry, name: str) -> str:
    """The text in one of the input's own columns, or ""."""
    texts = (text for key, text in entry.columns if plain_name(key) == name)
    return " ".join(next(texts, "").split())


def check_levels(names: Sequence[str], strategies: Sequence[str]) -> None:
    if not 2 <= len(names) <= MOST_LEVELS:
        raise OptionError(f"a scale is fitted to 2 to {MOST_LEVELS} labels, not {len(names):,}")
    for name, times in Counter(name.casefold() for name in names).items():
        if times > 1:
            raise OptionError(f"{quoted(name)} is in the order twice")
    for name in names:
        if "," in name or name in strategies or not name.isprintable():
            raise OptionError(f"{quoted(name)} cannot name a grade: a strategy or a list has it")


def by_effort(labels: Sequence[str], reports: Sequence[Report]) -> list[str]:
    """The labels, from that of the least work to that of the most."""
    efforts: dict[str, list[float]] = {}
    for label, report in zip(labels, reports, strict=True):
        if label:
            efforts.setdefault(label, []).extend([] if report.effort is None else [report.effort])
    return sorted(efforts, key=lambda label: (median(efforts[label] or [0]), label))


def unlabelled(report: Report, label: str, names: Sequence[str]) -> Report:
    return evolve(report, error=unknown("label", label, names) if label else "it has no label")


def check_counts(counts: dict[str, int]) -> list[str]:
    """Raises OptionError if a level has too few puzzles to fit, and warns if it has few."""
    for name, count in counts.items():
        if count < FEWEST_EACH:
            raise OptionError(
                f"{quoted(name)} labels {counted(count, 'usable puzzle')}, and a level needs"
                f" {FEWEST_EACH}; if it is a slip, name the true levels with --order"
            )
    few = [name for name, count in counts.items() if count < ENOUGH_EACH]
    return [f"With under {ENOUGH_EACH} puzzles for {listed(few)}, the fit is rough."] if few else []
