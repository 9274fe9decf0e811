"""What a batch came to: a histogram of grades, and the strategies used."""

from collections.abc import Iterator

from grader.base.words import counted
from grader.batch.tally import Tally
from grader.output.console import aligned, printable
from grader.output.table import Look, grade_style, status_style
from grader.solving.ladder import Ladder
from grader.solving.solver import Status

BAR = 40


def summary(tally: Tally, ladder: Ladder, look: Look, filtered: bool = False) -> str:
    """It covers every puzzle that was read, whatever the filters kept."""
    title = f"{counted(tally.done, 'puzzle')} on the scale {printable(ladder.label)}"
    if tally.repeats:
        title += f"; {counted(tally.repeats, 'repeat')} left out"
    if filtered:
        title += f"; {tally.kept:,} passed the filters"
    parts = [[look.paint(title, "bold")]]
    if tally.done > 1:
        parts.append(list(_histogram(tally, ladder, look)))
    if any(tally.needed.values()):
        parts.append(list(_strategies(tally, ladder, look)))
    return "".join("\n" + "".join(f"{line}\n" for line in part) for part in parts)


def _histogram(tally: Tally, ladder: Ladder, look: Look) -> Iterator[str]:
    grades = ladder.scale.grade_names
    rows = [(printable(name), tally.grades[name], grade_style(name, grades)) for name in grades]
    rows += [
        (status.value, tally.statuses[status], status_style(status))
        for status in Status
        if status is not Status.SOLVED and tally.statuses[status]
    ]
    width = max(len(name) for name, _, _ in rows)
    most = max(count for _, count, _ in rows)
    longest = max(min(BAR, look.width - width - 22), 1)
    for name, count, style in rows:
        bar = look.sign("█", "#") * -(-longest * count // most)  # rounded up, so that 1 shows
        figures = f"{count:>{len(f'{most:,}')},}  {count / tally.done:>6.1%}"
        yield f"{name:<{width}}  {figures}" + (f"  {look.paint(bar, style)}" if bar else "")


def _strategies(tally: Tally, ladder: Ladder, look: Look) -> Iterator[str]:
    names = [name for name in ladder.names if tally.needed[name]]
    if tally.done == 1:
        yield from look.wrapped(f"Strategies used: {', '.join(names)}")
        return
    rows = [(name, f"{tally.needed[name]:,}", f"{tally.hardest[name]:,}") for name in names]
    head, *lines = aligned([("Strategy", "   Used in", "Hardest in"), *rows])
    yield from (look.paint(head, "bold"), *lines)
