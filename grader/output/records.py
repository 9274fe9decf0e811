"""Records for scripts: JSON Lines and CSV."""

import csv
import json
from collections.abc import Mapping
from typing import TextIO

from grader.puzzle.puzzle import Columns
from grader.reports.report import Report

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
)


def report_record(report: Report) -> Record:
    return {key: getattr(report, key) for key in REPORT_KEYS}


class RecordWriter:
    """Writes records one by one, as "jsonl" or "csv". Every record has the same keys."""

    def __init__(self, stream: TextIO, format: str) -> None:
        self._stream = stream
        self._csv = csv.writer(stream, lineterminator="\n") if format == "csv" else None
        self._started = False

    def write(self, record: Mapping[str, object], columns: Columns = ()) -> None:
        if self._csv is None:
            self._stream.write(json.dumps(record) + "\n")
            return
        if not self._started:
            self._started = True
            self._csv.writerow([*record, *dict(columns)])
        flat = [json.dumps(v) if isinstance(v, dict | list | bool) else v for v in record.values()]
        self._csv.writerow([*flat, *dict(columns).values()])
