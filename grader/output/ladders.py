"""A scale's strategies, their lessons and their tests, for a person at a terminal."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from grader.authoring.audit import Audit
from grader.authoring.lessons import Lesson
from grader.base.words import counted
from grader.output.console import printable
from grader.output.records import Record
from grader.output.telling import print_position, print_step, say
from grader.output.wording import statements
from grader.reports.report import Report
from grader.steps.step import Step

_MOST_CHANGES = 8
_MOST_TO_DETAIL = 10  # strategies; for more, the table's count of changes is enough


def ratings(lesson: Lesson) -> str:
    low, high = lesson.rating, lesson.max_rating
    return str(low) if low == high else f"{low}-{high}"


def notes(lesson: Lesson) -> str:
    flags = {
        "trial": lesson.trial,
        "assumes one solution": lesson.assumes_unique,
        f"from {lesson.plugin}": lesson.plugin,
    }
    return ", ".join(note for note, holds in flags.items() if holds)


def print_ladder(console: Console, scale: str, lessons: Iterable[Lesson]) -> None:
    table = _table(["strategy", "grade", "rating", "notes"])
    for lesson in lessons:
        table.add_row(*map(printable, [lesson.name, lesson.grade, ratings(lesson), notes(lesson)]))
    say(console, f"Scale: {scale}", "bold")
    console.print(table)


def print_lesson(console: Console, lesson: Lesson, example: Step | None) -> None:
    facts = filter(None, [lesson.grade, ratings(lesson), notes(lesson)])
    say(console, f"{lesson.name} ({', '.join(facts)})", "bold")
    say(console, lesson.lesson or "It has no lesson yet: give its function a docstring.")
    console.line()
    if example is None:
        say(console, "No example: it has no step in any of the bundled puzzles.")
        return
    for statement in statements(example.before.puzzle):
        say(console, f"Rule: {statement}")
    print_step(console, example, "Example: ")


def print_audits(console: Console, audits: Sequence[Audit]) -> None:
    figures = ["positions", "fired", "steps", "us each", "changes"]
    table = _table(["strategy", "result", *figures], figures)
    for audit in audits:
        numbers = audit.positions, audit.fired, audit.steps, audit.microseconds, len(audit.changes)
        result = "FAILED" if audit.error else "passed" if audit.fired else "never fired"
        table.add_row(audit.strategy, result, *(f"{number:,.0f}" for number in numbers))
    console.print(table)
    for audit in audits:
        if audit.error:
            print_fault(console, audit)
        elif audit.changes and len(audits) <= _MOST_TO_DETAIL:
            _print_changes(console, audit)


def print_fault(console: Console, audit: Audit) -> None:
    console.line()
    say(console, f"Failed: {audit.error}.", "bold red")
    if position := audit.position:
        puzzle = position.puzzle
        say(console, f"In the puzzle at {puzzle.source}, line {puzzle.line}:")
        for statement in statements(puzzle):
            say(console, f"Rule: {statement}")
        if audit.wrong_step:
            print_step(console, audit.wrong_step)
        else:
            print_position(console, position)


def audit_record(audit: Audit) -> Record:
    def outcome(report: Report) -> Record:
        return {"status": report.status, "grade": report.grade, "hardest": report.hardest}

    return {
        "strategy": audit.strategy,
        "passed": not audit.error,
        "positions": audit.positions,
        "fired": audit.fired,
        "steps": audit.steps,
        "microseconds": audit.microseconds,
        "changes": [
            {"puzzle": new.puzzle, "id": new.id, "without": outcome(old), "with": outcome(new)}
            for old, new in audit.changes
        ],
        "error": audit.error,
        "position": audit.position and audit.position.pencil_marks,
    }


def _print_changes(console: Console, audit: Audit) -> None:
    def outcome(report: Report) -> str:
        return f"{report.grade} ({report.hardest})" if report.status == "solved" else report.status

    console.line()
    puzzles = counted(len(audit.changes), "puzzle")
    say(console, f"{audit.strategy} changes the hardest step of {puzzles}:", "bold")
    kinds = Counter(f"{outcome(old)} -> {outcome(new)}" for old, new in audit.changes)
    for kind, number in kinds.most_common(_MOST_CHANGES):
        console.print(f"{number:5}  {printable(kind)}")
    if rest := sum(number for _, number in kinds.most_common()[_MOST_CHANGES:]):
        console.print(f"{rest:5}  others")


def _table(columns: Iterable[str], numeric: Sequence[str] = ()) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for column in columns:
        table.add_column(column, justify="right" if column in numeric else "left", overflow="fold")
    return table
