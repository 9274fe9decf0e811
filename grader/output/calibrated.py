"""A calibration, for a person."""

from collections.abc import Iterator

from grader.base.words import counted
from grader.batch.calibration.calibrating import Calibration
from grader.output.console import aligned, printable
from grader.output.table import Look, place

MOST_SUSPECTS = 20


def calibration_text(fitted: Calibration, look: Look) -> str:
    parts = [_verdict(fitted, look), _confusion(fitted, look), _suspects(fitted, look)]
    return "\n".join(filter(None, ("".join(f"{line}\n" for line in part) for part in parts)))


def _verdict(fitted: Calibration, look: Look) -> Iterator[str]:
    yield from look.wrapped(
        f"Of {fitted.puzzles:,} puzzles, {fitted.agreement:.0%} get their own label when held out"
        f" of the fit. Plain cuts on the rating give {fitted.agreement_by_rating:.0%},"
        f" and chance {fitted.agreement_by_chance:.0%}."
    )
    if not fitted.is_informative:
        warning = "These labels follow nothing that we measure. Do not rely on this scale."
        yield from (look.paint(line, "bold red") for line in look.wrapped(warning))


def _confusion(fitted: Calibration, look: Look) -> Iterator[str]:
    rows = [["Label \\ grade", *fitted.grades, "Agree"]]
    for level, (name, row) in enumerate(zip(fitted.grades, fitted.confusion, strict=True)):
        rows.append([name, *(f"{count:,}" for count in row), f"{row[level] / sum(row):.0%}"])
    head, *lines = aligned(rows)
    yield from (look.paint(head, "bold"), *lines)


def _suspects(fitted: Calibration, look: Look) -> Iterator[str]:
    if number := len(fitted.suspects):
        yield look.paint(f"{counted(number, 'label looks', 'labels look')} wrong:", "bold")
    for suspect in fitted.suspects[:MOST_SUSPECTS]:
        report = suspect.report
        yield printable(
            f"{place(report)}: {suspect.label}, but like {report.grade}"
            f" ({report.hardest or 'already solved'}, effort {report.effort:,.0f})"
        )
    if number > MOST_SUSPECTS:
        yield f"and {number - MOST_SUSPECTS:,} more, which --format jsonl lists"
