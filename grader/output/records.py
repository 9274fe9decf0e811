"""Records for scripts: JSON Lines and CSV."""

import csv
import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from json.encoder import encode_basestring_ascii as _json_text
from operator import attrgetter
from typing import TextIO

from grader.base.caches import Memo, regex
from grader.output.console import printable
from grader.reports.report import Report
from grader.reports.result import DEFINITION, OWN_KEY, Result, by_name, numbered
from grader.reports.result import Record as Record
from grader.solving.solver import Status

REPORT_KEYS = Report.record_keys()
OVERFLOW = "other_columns"  # in CSV, holds those that turned up after the header was written

_VERDICT_KEYS = REPORT_KEYS[REPORT_KEYS.index("status") : REPORT_KEYS.index("effort")]
_verdict_values = attrgetter(*_VERDICT_KEYS)
_json = json.JSONEncoder(check_circular=False).encode
_readable_json = json.JSONEncoder(check_circular=False, ensure_ascii=False).encode
_count_json = Memo[tuple[str, int], str](lambda count: f"{_json_text(count[0])}: {count[1]}")
_HARMLESS = re.compile(r"[0-9A-Za-z./][-0-9A-Za-z./_ ]*").fullmatch
_FORMULA = regex(r"[\t\r]|\s*[-+=@\uff0b\uff0d\uff1d\uff20]")
_SIGNED_NUMBER = regex(r"[-+][0-9]+([.,][0-9]+)?")
_SPACING = regex(r"(\r?\n|\t)")


def column_names(ours: tuple[str, ...], own: Iterable[str]) -> tuple[str, ...]:
    """A record's keys and then the input's own columns, all different."""
    theirs = (f"input_{name}" if name.strip().lower() in ours else name for name in own)
    return numbered((*ours, *theirs))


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
        self._keys, self._own = tuple(key for key in keys if key != DEFINITION), tuple(own)
        return _row(column_names((*self._keys, OVERFLOW), self._own))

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

    def text(self, record: Record) -> str:
        """One record's line, after the header if that is still due."""
        record = dict(record)
        own = dict(record.pop(OWN_KEY, ()))
        if self._is_following:  # a key that is new to the file is added only if it says something
            record = {key: value for key, value in record.items() if value or key in self._keys}
        if not self._is_csv:
            return _json({**record, OWN_KEY: own}) + "\n"
        record.pop(DEFINITION, None)  # the column `yaml` or `rules` says the same
        record |= {key: None for key in ("warnings", "doubtful") if record.get(key) == []}
        header = "" if self._keys else self.header(record, own)
        theirs = [own.pop(name, None) for name in self._own]
        if tuple(record) == self._keys:
            return header + _row([*record.values(), own or None, *theirs])
        others = {**own, **{key: value for key, value in record.items() if key not in self._keys}}
        return header + _row([*map(record.get, self._keys), others or None, *theirs])

    def result_text(self, result: Result) -> str:
        """The same as `text` of the result's record. A batch's usual line takes a quicker way."""
        is_usual = result.status is Status.SOLVED and not (
            result.warnings or result.doubtful or result.definition
        )
        if is_usual and type(result) is Report and not (self._is_csv or self._is_following):
            return _solved_json(result)
        return self.text(result.to_dict())


class RecordWriter:
    """Writes records one by one, as "jsonl" or "csv", each as soon as it is known."""

    def __init__(self, stream: TextIO, format: str) -> None:
        self._stream = stream
        self._formatter = RecordFormatter(format)

    def write(self, record: Record) -> None:
        self._stream.write(self._formatter.text(record))
        self._stream.flush()


def _solved_json(report: Report) -> str:
    own = report.columns
    counts = ", ".join(map(_count_json.__getitem__, report.strategies.items()))
    return (
        f'{{"source": {_json_text(report.source)}, "line": {report.line or "null"}, '
        f'"id": {"null" if report.id is None else _json_text(report.id)}, '
        f'"puzzle": {_json_text(report.puzzle or "")}, {_verdict_json(_verdict_values(report))}, '
        f'"effort": {report.effort}, "strategies": {{{counts}}}, '
        f'"solution": {_json_text(report.solution or "")}, "error": null, "two_solutions": null, '
        f'"warnings": [], "doubtful": [], "{DEFINITION}": null, '
        f'"{OWN_KEY}": {_json(by_name(own)) if own else "{}"}}}\n'
    )


@lru_cache(maxsize=256)
def _verdict_json(values: tuple[object, ...]) -> str:
    return _json(dict(zip(_VERDICT_KEYS, values, strict=True)))[1:-1]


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
