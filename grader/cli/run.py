"""One run of a batch: from entries to records, messages and a summary."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain, islice
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TextIO

from attrs import frozen

from grader.base.errors import OptionError
from grader.batch.grading import Task, answer_in_pairs
from grader.batch.ordered import MAX_JOBS, check_jobs
from grader.batch.selection import Selection
from grader.batch.sources import Extent, Sources
from grader.batch.tally import Tally
from grader.cli.options import ExitCode, Format, exit_code
from grader.output.console import printable
from grader.output.pictured import as_read
from grader.output.progress import Progress
from grader.output.records import RecordFormatter
from grader.output.summary import summary
from grader.output.table import GradeTable, Look, remarks
from grader.puzzle.puzzle import Entry
from grader.reports.report import Report
from grader.reports.result import Record, by_name
from grader.solving.ladder import Ladder, ladder_for
from grader.solving.solver import Status
from grader.writers.restating import restated

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from grader.output.resumable import ResumableFile


class Tabling(Protocol):
    """How a command shows its reports to people."""

    def header(self) -> str: ...

    def text(self, entry: Entry, report: Report) -> str: ...


class Rows(NamedTuple):
    """Records that stand in place of each report's own."""

    keys: tuple[str, ...]
    of: Callable[[Any], list[Record]]


@frozen(kw_only=True)
class Batch:
    """What a command asks for: its task for each entry, and the options that batches share."""

    task: Task
    sources: Sources
    selection: Selection
    prepare: Callable[[Entry], Entry] = lambda entry: entry
    table: Callable[[Ladder, Look], Tabling] = GradeTable
    rows: Rows | None = None
    form: str = ""  # what a resumed file must share beside its format
    has_summary: bool = True
    format: Format | None = None
    output: Path | None = None
    resume: bool = False
    jobs: int | None = None
    scheduler: str | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        if self.rows:
            return self.rows.keys
        return (self.selection if self.selection.canonical else self.task).kind.record_keys()

    def run(self, stdout: TextIO) -> ExitCode:
        check_jobs(self.jobs)
        entries = map(self.prepare, self.sources.entries())
        format, file = self._destination()
        run = _BatchRun(self, format, stdout, file)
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
        if self.has_summary:
            run.summarise()
        codes = [exit_code(Status(status)) for status, count in run.tally.statuses.items() if count]
        return max(codes, default=ExitCode.ANSWERED)

    def _destination(self) -> tuple[Format, "ResumableFile | None"]:
        if not self.output or str(self.output) == "-":
            if self.resume:
                raise OptionError("--resume needs --output, the file to finish")
            return self.format or Format.TABLE, None
        from grader.cli.destination import format_for, output_file

        format = format_for(self.output, self.format)
        wanted = f"{self.selection}{self.form}"
        file = output_file(self.output, format, self.sources, self.task, wanted, self.keys)
        if self.resume:
            file.recall()
        return format, file


class _BatchRun:
    """Writes to the file if there is one, and otherwise to stdout."""

    def __init__(
        self, batch: Batch, format: Format, stdout: TextIO, file: "ResumableFile | None"
    ) -> None:
        self._batch, self._sources = batch, batch.sources
        self._format, self._stdout, self._file = format, stdout, file
        self._selection = batch.selection
        self._unsorted: list[tuple[tuple[float, ...], str]] = []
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
        file, progress, repeats = self._file, self._progress, self._selection.repeats
        with ExitStack() as stack:
            if file:
                entries = file.unfinished(entries, repeats.note if repeats else None)
                stack.enter_context(file)
            if not (file and file.size):
                self._write(header)
            elif not self._table:
                self._records.follow(file.lines())
            extent = Extent(self._sources) if progress.visible else None
            stack.enter_context(progress)
            may_pause = self._sources.has_stream
            answers = answer_in_pairs(entries, self._batch.task, jobs, executor, may_pause)
            for entry, report in stack.enter_context(closing(answers)):
                self._report(entry, report)
                if file:
                    file.passed(entry, is_written=not self._selection.sort)
                if extent:
                    progress.done = self.tally.done
                    progress.total = extent.total(entry, progress.done)
            for _, text in sorted(self._unsorted, key=itemgetter(0)):
                self._write(text)

    def summarise(self) -> None:
        stream = self._stdout if self._shows_table else sys.stderr
        text = summary(self.tally, self._ladder, Look(stream), self._selection.wanted.is_set)
        stream.write(text if self._shows_table else text.lstrip("\n"))

    def _header(self, first: list[Entry]) -> str:
        if self._table:
            return self._table.header()
        others = map(self._restated, self._sources.first_entries())
        sample = chain(first, others) if self._format is Format.CSV else ()
        own = dict.fromkeys(name for entry in sample for name in by_name(entry.columns))
        return self._records.header(self._batch.keys, own)

    def _text(self, entry: Entry, report: Report) -> str:
        if self._table:
            return self._table.text(entry, report)
        if rows := self._batch.rows:
            return "".join(map(self._records.text, rows.of(report)))
        return self._records.result_text(report)

    def _report(self, entry: Entry, report: Report) -> None:
        selection = self._selection
        report, is_dropped = selection.marked(entry, report)
        self.tally.repeats += is_dropped
        if kept := not is_dropped and selection.wanted.keeps(report):
            text = self._text(entry, report)
            if selection.sort:
                self._unsorted.append((selection.rank(report), text))
            else:
                self._write(text)
        if not self._shows_table and (lines := as_read(entry)) and sys.stderr.isatty():
            self._progress.write(
                sys.stderr, "\n  ".join([f"{printable(entry.source)}:", *lines]) + "\n"
            )
        has_failed = bool(exit_code(report.status)) and not (kept and self._shows_table)
        if has_failed or report.warnings:
            self._progress.write(sys.stderr, remarks(report, has_failed))
        self.tally.add(report, kept)
