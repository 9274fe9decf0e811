"""One run of a batch: from entries to records, messages and a summary."""

import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TextIO

from attrs import frozen

from grader.base.errors import OptionError
from grader.batch.filters import Filter
from grader.batch.grading import Task, answer_entries
from grader.batch.ordered import MAX_JOBS, check_jobs
from grader.batch.sources import Extent, Sources
from grader.batch.tally import Tally
from grader.cli.options import ExitCode, Format, exit_code
from grader.output.progress import Progress
from grader.output.records import RecordFormatter
from grader.output.restating import restated
from grader.output.summary import summary
from grader.output.table import GradeTable, Look, remarks
from grader.puzzle.puzzle import Entry
from grader.reports.report import Report
from grader.reports.result import by_name
from grader.solving.ladder import Ladder, ladder_for
from grader.solving.solver import Status

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from grader.output.resumable import ResumableFile


class Table(Protocol):
    """How a command shows its reports to people."""

    def header(self) -> str: ...

    def text(self, entry: Entry, report: Report) -> str: ...


@frozen(kw_only=True)
class Batch:
    """What a command asks for: its task for each entry, and the options that batches share."""

    task: Task
    sources: Sources
    wanted: Filter
    table: Callable[[Ladder, Look], Table] = GradeTable
    format: Format | None = None
    output: Path | None = None
    resume: bool = False
    jobs: int | None = None
    scheduler: str | None = None

    def run(self, stdout: TextIO) -> ExitCode:
        check_jobs(self.jobs)
        entries = self.sources.entries()
        format, file = self._destination(stdout)
        run = Run(self, format, stdout, file)
        with ExitStack() as stack:
            executor, jobs = None, self.jobs
            if self.scheduler is not None:
                from grader.batch.cluster import cluster

                executor, threads = stack.enter_context(cluster(self.scheduler))
                if not threads:
                    waiting = f"waiting for workers to join {self.scheduler}"
                    print(f"sudoku-grader: {waiting}", file=sys.stderr)
                jobs = jobs or min(threads, MAX_JOBS) or None
            run.answer(entries, jobs, executor)
        run.summarise()
        codes = [exit_code(Status(status)) for status, count in run.tally.statuses.items() if count]
        return max(codes, default=ExitCode.ANSWERED)

    def _destination(self, stdout: TextIO) -> tuple[Format, "ResumableFile | None"]:
        if not self.output or str(self.output) == "-":
            if self.resume:
                raise OptionError("--resume needs --output, the file to finish")
            self.sources.refuse_appending(stdout)
            return self.format or Format.TABLE, None
        from grader.cli.destination import format_for, output_file

        format = format_for(self.output, self.format)
        file = output_file(self.output, format, self.sources, self.task, self.wanted)
        if self.resume:
            file.recall()
        return format, file


class Run:
    """Writes to the file if there is one, and otherwise to stdout."""

    def __init__(
        self, batch: Batch, format: Format, stdout: TextIO, file: "ResumableFile | None"
    ) -> None:
        self._task, self._sources, self._wanted = batch.task, batch.sources, batch.wanted
        self._format, self._stdout, self._file = format, stdout, file
        self._ladder = ladder_for(batch.task.settings)
        self._restated = partial(restated, variants=batch.sources.variants)
        self._records = RecordFormatter(format)
        self._table = None
        if format is Format.TABLE:
            self._table = batch.table(self._ladder, Look(None if file else stdout))
        self._shows_table = self._table is not None and not file
        self.tally = file.tally if file else Tally()
        self._progress = Progress(done=self.tally.done)
        self._write = file.write if file else partial(self._progress.write, stdout)

    def answer(
        self, entries: Iterator[Entry], jobs: int | None, executor: "Executor | None"
    ) -> None:
        entries = map(self._restated, entries)
        first = list(islice(entries, 1))
        header, entries = self._header(first), chain(first, entries)
        file, progress = self._file, self._progress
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
            answers = stack.enter_context(closing(self._answers(entries, jobs, executor)))
            for entry, report in answers:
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

    def _answers(
        self, entries: Iterator[Entry], jobs: int | None, executor: "Executor | None"
    ) -> Generator[tuple[Entry, Report], None, None]:
        waiting: deque[Entry] = deque()  # each entry, until its report comes back

        def noted(entry: Entry) -> Entry:
            waiting.append(entry)
            return entry

        may_pause = self._sources.has_stream
        reports = answer_entries(map(noted, entries), self._task, jobs, executor, may_pause)
        with closing(reports):
            yield from ((waiting.popleft(), report) for report in reports)

    def _header(self, first: list[Entry]) -> str:
        if self._table:
            return self._table.header()
        others = map(self._restated, self._sources.first_entries())
        sample = chain(first, others) if self._format is Format.CSV else ()
        own = dict.fromkeys(name for entry in sample for name in by_name(entry.columns))
        return self._records.header(self._task.kind.record_keys(), own)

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
