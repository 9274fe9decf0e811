"""One run of `grade`: from entries to records, messages and a summary."""

import sys
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, TextIO

from grader.batch.filters import Filter
from grader.batch.grading import grade_entries
from grader.batch.sources import Extent, Sources
from grader.batch.tally import Tally
from grader.cli.options import Format, exit_code
from grader.output.progress import Progress
from grader.output.records import REPORT_KEYS, RecordFormatter
from grader.output.restating import restated
from grader.output.summary import summary
from grader.output.table import GradeTable, Look, remarks
from grader.puzzle.puzzle import Entry
from grader.reports.report import Report
from grader.reports.result import by_name
from grader.solving.ladder import Settings, ladder_for

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from grader.output.resumable import ResumableFile


class Run:
    """Writes to the file if there is one, and otherwise to stdout."""

    def __init__(
        self,
        sources: Sources,
        settings: Settings,
        wanted: Filter,
        format: Format,
        stdout: TextIO,
        file: "ResumableFile | None",
    ) -> None:
        self._sources, self._settings, self._wanted = sources, settings, wanted
        self._format, self._stdout, self._file = format, stdout, file
        self._ladder = ladder_for(settings)
        self._restated = partial(restated, variants=sources.variants)
        self._records = RecordFormatter(format)
        self._table = None
        if format is Format.TABLE:
            self._table = GradeTable(self._ladder, Look(None if file else stdout))
        self._shows_table = self._table is not None and not file
        self.tally = file.tally if file else Tally()
        self._progress = Progress(done=self.tally.done)
        self._write = file.write if file else partial(self._progress.write, stdout)

    def grade(
        self, entries: Iterator[Entry], jobs: int | None, executor: "Executor | None"
    ) -> None:
        entries = map(self._restated, entries)
        first = list(islice(entries, 1))
        header, entries = self._header(first), chain(first, entries)
        file, progress, has_stream = self._file, self._progress, self._sources.has_stream
        with ExitStack() as stack:
            if file:
                entries = file.unfinished(entries)
                stack.enter_context(file)
            if not (file and file.size):
                self._write(header)
            elif not self._table:
                self._records.follow(file.lines())
            extent = Extent(self._sources) if progress.visible else None
            stack.enter_context(progress)
            waiting: deque[Entry] = deque()
            noted = _noted(entries, waiting)
            reports = grade_entries(noted, self._settings, jobs, executor, has_stream)
            for report in stack.enter_context(closing(reports)):
                entry = waiting.popleft()
                self._report(entry, report)
                if file:
                    file.passed(entry)
                if extent:
                    progress.done = self.tally.done
                    progress.total = extent.total(entry, progress.done)

    def summarise(self) -> None:
        stream = self._stdout if self._shows_table else sys.stderr
        text = summary(self.tally, self._ladder, Look(stream), self._wanted.is_set)
        stream.write(text if self._shows_table else text.lstrip("\n"))

    def _header(self, first: list[Entry]) -> str:
        if self._table:
            return self._table.header()
        others = map(self._restated, self._sources.first_entries())
        sample = chain(first, others) if self._format is Format.CSV else ()
        own = dict.fromkeys(name for entry in sample for name in by_name(entry.columns))
        return self._records.header(REPORT_KEYS, own)

    def _report(self, entry: Entry, report: Report) -> None:
        kept = self._wanted.keeps(report)
        if kept and self._table:
            self._write(self._table.text(entry, report))
        elif kept:
            self._write(self._records.result_text(report))
        has_failed = bool(exit_code(report.status)) and not (kept and self._shows_table)
        if has_failed or report.warnings:
            self._progress.write(sys.stderr, remarks(report, has_failed))
        self.tally.add(report, kept)


def _noted(entries: Iterable[Entry], waiting: deque[Entry]) -> Iterator[Entry]:
    """Keeps each entry until its report comes back."""
    for entry in entries:
        waiting.append(entry)
        yield entry
