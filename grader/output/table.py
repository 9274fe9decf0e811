"""Grades as a table for people. Its columns are fixed, so each row can go out at once."""

import os
import textwrap
from collections.abc import Iterator
from itertools import zip_longest
from typing import TextIO

from grader.output.console import Painter, can_show, painter, printable, unpainted
from grader.output.pictured import as_read
from grader.puzzle.layout import Layout
from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.report import Report
from grader.reports.result import Result
from grader.solving.ladder import Ladder
from grader.solving.solver import Status

INDENT = "    "
GRADE_STYLES = ("green", "cyan", "yellow", "magenta", "red", "bold red")
GUESSING = {True: "yes", False: "no", None: "?"}


class Look:
    """What a stream can show. Anything but a terminal gets plain text, 80 columns wide."""

    def __init__(self, stream: TextIO | None = None) -> None:
        self.terminal = stream if stream and stream.isatty() else None
        self.paint: Painter = unpainted
        self.width = 80
        if self.terminal:
            self.paint = painter(self.terminal)
            self.width = os.get_terminal_size(self.terminal.fileno()).columns or 80

    def sign(self, sign: str, in_ascii: str) -> str:
        return in_ascii if self.terminal and not can_show(self.terminal, sign) else sign

    def wrapped(self, text: str, indent: str = "") -> list[str]:
        width = max(min(self.width, 100), 20)
        return textwrap.wrap(
            text, width, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
        )


def grade_style(grade: str, grades: list[str]) -> str:
    """From green to red, however many grades a scale has."""
    return GRADE_STYLES[grades.index(grade) * (len(GRADE_STYLES) - 1) // max(len(grades) - 1, 1)]


def status_style(status: Status) -> str:
    return "yellow" if status is Status.STALLED else "red"


class GradeTable:
    def __init__(self, ladder: Ladder, look: Look) -> None:
        self._look = look
        self._at_least = look.sign("≥", ">=")
        names = ladder.scale.grade_names
        self._styles = {name: grade_style(name, names) for name in names}
        self._grade_width = max(map(len, ["Grade", *names])) + len(self._at_least) + 1
        self._hardest_width = min(max(map(len, ["Hardest", *ladder.names])), 20)
        figures = self._figures("", "", "", "", "Guess", "")
        self._label_width = max(min(look.width - len(figures) - 2, 40), 12)

    def header(self) -> str:
        figures = self._figures("Grade", "Rating", "Hardest", "Effort", "Guess", "")
        titles = f"{'Puzzle':<{self._label_width}}  {figures}"
        rule = self._look.sign("─", "-") * len(titles)
        return f"{self._look.paint(titles, 'bold')}\n{self._look.paint(rule, 'dim')}\n"

    def text(self, entry: Entry, report: Report) -> str:
        """A puzzle's row, and under it anything that went wrong."""
        lines = [f"{self._fitted(printable(self._label(report)))}  {self._verdict(report)}"]
        if canonical := getattr(report, "canonical", None):
            lines.append(INDENT + canonical)
        if original := getattr(report, "duplicate_of", None):
            lines.append(f"{INDENT}the same puzzle as {printable(original)}")
        lines += [INDENT + line for line in as_read(entry)]
        if report.error:
            where = f"{place(report)}: " if report.id else ""
            lines += self._look.wrapped(printable(where + report.error), INDENT)
        if report.two_solutions and isinstance(entry, Puzzle):
            lines += self._two_solutions(entry.layout, *report.two_solutions)
        return "\n".join(lines) + "\n"

    def _verdict(self, report: Report) -> str:
        if report.grade is None or report.rating is None:
            return self._look.paint(report.status.value, status_style(report.status))
        is_bound = report.status is not Status.SOLVED
        bound = f"{self._at_least} " if is_bound else ""
        return self._figures(
            bound + printable(report.grade),
            f"{bound}{report.rating}",
            report.hardest or "-",
            report.status.value if is_bound else str(report.effort),
            f"no: {report.without_trial}"
            if report.without_trial
            else GUESSING[report.needs_guessing],
            self._styles[report.grade],
        )

    def _figures(
        self, grade: str, rating: str, hardest: str, effort: str, guess: str, style: str
    ) -> str:
        grade = self._look.paint(grade.ljust(self._grade_width), style)
        return f"{grade} {rating:>6}  {hardest:<{self._hardest_width}} {effort:>7}  {guess}"

    def _label(self, report: Report) -> str:
        if report.id:
            return report.id
        if report.source == "<argument>" and report.puzzle:
            return report.puzzle[: self._label_width]
        name = os.path.basename(report.source)  # noqa: PTH119  (a Path costs as much as the row)
        return name if report.line is None else f"{name}:{report.line}"

    def _fitted(self, label: str) -> str:
        """The label in its column. Only a terminal loses the middle of a long one."""
        width = self._label_width
        if self._look.terminal and _cells(label) > width:
            keep = width // 2
            gap = self._look.sign("…", "~")
            while _cells(short := f"{label[:keep]}{gap}{label[1 - keep :]}") > width:
                keep -= 1
            label = short
        return label + " " * (width - _cells(label))

    def _two_solutions(self, layout: Layout, first: str, second: str) -> list[str]:
        left, right = list(self._grid(layout, first, second)), self._grid(layout, second, first)
        columns = layout.extent[1]
        width = 3 * columns + (columns - 1) // layout.box[1]
        if 2 * (len(INDENT) + width) <= self._look.width:
            rows = [INDENT.join(pair) for pair in zip_longest(left, right, fillvalue="")]
        else:
            rows = [*left, "", " or", "", *right]
        return [(INDENT + row).rstrip() for row in ["", *rows, ""]]

    def _grid(self, layout: Layout, solution: str, other: str) -> Iterator[str]:
        """A solution's rows, with brackets where it differs from the other."""
        cells = {
            position: f" {own} " if own == theirs else self._look.paint(f"[{own}]", "bold yellow")
            for position, own, theirs in zip(layout.positions, solution, other, strict=True)
        }
        height, width = layout.extent
        band, stack = (
            layout.box if layout.regions is None and 1 not in layout.box else layout.extent
        )
        for row in range(height):
            if row and row % band == 0:
                yield ""
            texts = [cells.get((row, column), "   ") for column in range(width)]
            yield " ".join("".join(texts[n : n + stack]) for n in range(0, width, stack))


def place(report: Result) -> str:
    """Where a puzzle came from, as an error gives it."""
    return report.source if report.line is None else f"{report.source}, line {report.line}"


def remarks(result: Result, with_error: bool) -> str:
    """A result's lines for standard error."""
    said = [f"warning: {warning}" for warning in result.warnings]
    said += [result.error] if with_error and result.error else []
    return "".join(printable(f"{place(result)}: {text}") + "\n" for text in said)


def _cells(text: str) -> int:
    """How many columns of a terminal the text takes."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)
