"""Records for scripts: JSON Lines and CSV."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from json.encoder import encode_basestring_ascii as _json_text
from operator import attrgetter
from typing import TextIO

from grader.output.console import printable
from grader.puzzle.puzzle import Columns
from grader.reports.report import Report
from grader.solving.solver import Status

Record = dict[str, object]

REPORT_KEYS = (
    "source",
    "line",
    "id",
    "puzzle",
    "status",
    "scale",
    "grade",
    "rating",
    "hardest",
    "needs_guessing",
    "effort",
    "strategies",
    "solution",
    "error",
    "two_solutions",
)
OWN_KEY = "columns"  # in JSONL, holds the input's own columns
OVERFLOW = "other_columns"  # in CSV, holds those that turned up after the header was written

_report_values = attrgetter(*REPORT_KEYS)
_VERDICT_KEYS = REPORT_KEYS[REPORT_KEYS.index("status") : REPORT_KEYS.index("effort")]
_verdict_values = attrgetter(*_VERDICT_KEYS)
_json = json.JSONEncoder(check_circular=False).encode
_readable_json = json.JSONEncoder(check_circular=False, ensure_ascii=False).encode
_HARMLESS = re.compile(r"[0-9A-Za-z./][-0-9A-Za-z./_ ]*").fullmatch
_FORMULA = re.compile(r"[\t\r]|\s*[-+=@\uff0b\uff0d\uff1d\uff20]")
_SIGNED_NUMBER = re.compile(r"[-+][0-9]+([.,][0-9]+)?")
_SPACING = re.compile(r"(\r?\n|\t)")


def report_record(report: Report) -> Record:
    record = dict(zip(REPORT_KEYS, _report_values(report), strict=True))
    record["two_solutions"] = report.two_solutions or None
    return record


def by_name(columns: Columns) -> dict[str, str]:
    """An input's own columns, with any repeated name numbered."""
    named = dict(columns)
    if len(named) < len(columns):
        names = _numbered(tuple(name for name, _ in columns))
        return {name: value for name, (_, value) in zip(names, columns, strict=True)}
    return named


class RecordFormatter:
    """Turns records into lines of "jsonl" or "csv"."""

    def __init__(self, format: str) -> None:
        self._is_csv = format == "csv"
        self._keys: tuple[str, ...] = ()
        self._own: tuple[str, ...] = ()
        self._is_following = False

    def header(self, keys: Iterable[str], own: Iterable[str] = ()) -> str:
        """Fixes the CSV columns, which are otherwise those of the first record."""
        if not self._is_csv:
            return ""
        self._keys, self._own = tuple(keys), tuple(own)
        ours = (*self._keys, OVERFLOW)
        theirs = (f"input_{name}" if name.strip().lower() in ours else name for name in self._own)
        return _row(_numbered((*ours, *theirs)))

    def follow(self, written: Iterator[str]) -> None:
        """Keeps to the columns of a file that is begun, perhaps by an earlier release."""
        if self._is_csv:
            ours = next(csv.reader([self.header(self._keys, self._own)]))
            own = dict(zip(ours[len(self._keys) + 1 :], self._own, strict=True))
            theirs = next(csv.reader(written))
            keys = theirs[: theirs.index(OVERFLOW)]
            self._own = tuple(own.get(name, name) for name in theirs[len(keys) + 1 :])
        else:
            keys = [key for key in json.loads(next(written)) if key != OWN_KEY]
        self._keys, self._is_following = tuple(keys), True

    def text(self, record: Mapping[str, object], columns: Columns = ()) -> str:
        """One record's line, after the header if that is still due."""
        own = by_name(columns)
        if self._is_following:  # a key that is new to the file is added only if it says something
            record = {key: value for key, value in record.items() if value or key in self._keys}
        if not self._is_csv:
            return _json({**record, OWN_KEY: own}) + "\n"
        header = "" if self._keys else self.header(record, own)
        theirs = [own.pop(name, None) for name in self._own]
        if tuple(record) == self._keys:
            return header + _row([*record.values(), own or None, *theirs])
        others = {**own, **{key: value for key, value in record.items() if key not in self._keys}}
        return header + _row([*map(record.get, self._keys), others or None, *theirs])

    def report_text(self, report: Report, columns: Columns) -> str:
        """The same as `text` of the report's record. A batch's usual line takes a quicker way."""
        if not (self._is_csv or self._is_following) and report.status is Status.SOLVED:
            return _solved_json(report, columns)
        return self.text(report_record(report), columns)


class RecordWriter:
    """Writes records one by one, as "jsonl" or "csv", each as soon as it is known."""

    def __init__(self, stream: TextIO, format: str) -> None:
        self._stream = stream
        self._formatter = RecordFormatter(format)

    def write(self, record: Mapping[str, object], columns: Columns = ()) -> None:
        self._stream.write(self._formatter.text(record, columns))
        self._stream.flush()


def _solved_json(report: Report, columns: Columns) -> str:
    counts = ", ".join([f"{_json_text(name)}: {n}" for name, n in report.strategies.items()])
    return (
        f'{{"source": {_json_text(report.source)}, "line": {report.line or "null"}, '
        f'"id": {"null" if report.id is None else _json_text(report.id)}, '
        f'"puzzle": {_json_text(report.puzzle or "")}, {_verdict_json(_verdict_values(report))}, '
        f'"effort": {report.effort}, "strategies": {{{counts}}}, '
        f'"solution": {_json_text(report.solution or "")}, "error": null, "two_solutions": null, '
        f'"{OWN_KEY}": {_json(by_name(columns)) if columns else "{}"}}}\n'
    )


@lru_cache(maxsize=256)
def _verdict_json(values: tuple[object, ...]) -> str:
    return _json(dict(zip(_VERDICT_KEYS, values, strict=True)))[1:-1]


@lru_cache(maxsize=64)
def _numbered(names: tuple[str, ...]) -> tuple[str, ...]:
    """The names, each repeat with a number that makes it new: note, note_2."""
    taken, counts, distinct = set(names), dict.fromkeys(names, 0), []
    for name in names:
        counts[name] += 1
        if counts[name] > 1:
            while f"{name}_{counts[name]}" in taken:
                counts[name] += 1
            name = f"{name}_{counts[name]}"
            taken.add(name)
        distinct.append(name)
    return tuple(distinct)


def _row(values: Iterable[object]) -> str:
    # The csv module would take as long again, for cells that have to be looked over anyway.
    return ",".join(["" if value is None else _cell(value) for value in values]) + "\n"


def _cell(value: object) -> str:
    """A value as CSV that no spreadsheet computes and no terminal obeys."""
    if isinstance(value, str):
        if _HARMLESS(value):
            return value
        if _FORMULA.match(value) and not _SIGNED_NUMBER.fullmatch(value):
            value = "'" + value
    elif isinstance(value, (int, float)):
        return str(value).lower()
    else:
        value = _readable_json(value)
        if not value.isprintable():
            value = _json(json.loads(value))
    if not value.isprintable():
        parts = _SPACING.split(value)
        value = "".join(part if n % 2 else printable(part) for n, part in enumerate(parts))
    elif not ("," in value or '"' in value or ";" in value):
        return value
    return '"' + value.replace('"', '""') + '"'
