"""What `count` and `inspect` tell a setter, as lines for people."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from grader.base.words import counted
from grader.output.console import printable
from grader.output.table import place
from grader.puzzle.layout import Layout
from grader.puzzle.puzzle import Puzzle
from grader.readers.inputs import ARGUMENT
from grader.reports.counting import Count
from grader.reports.inspecting import Inspection
from grader.reports.result import Result
from grader.rules.pictures import words_picture
from grader.solving.solver import Status


def _text(result: Result, answer: str, lines: Sequence[str]) -> str:
    label = result.id or ("" if result.source == ARGUMENT else place(result))
    first = f"{label}: {answer}" if label else answer
    return "".join(f"{printable(line)}\n" for line in (first, *lines))


def count_text(count: Count) -> str:
    """The answer in a line, and under it any solutions that were listed."""
    return _text(count, _answer(count), count.grids)


def _answer(count: Count) -> str:
    if count.solutions is None:
        return f"unreadable: {count.error}"
    number = counted(count.solutions, "solution")
    if count.exact:
        return count.error or f"exactly {number}"
    if count.low is not None and count.high is not None:
        interval = f"{_roughly(count.low)} to {_roughly(count.high)}"
        return f"about {_roughly(count.solutions)} solutions (95% interval: {interval})"
    found = f"{number} found so far" if count.status is Status.TIMEOUT else f"more than {number}"
    return "; ".join(filter(None, [found, count.error]))


def _roughly(number: int) -> str:
    # A float cannot hold the count of the largest grids.
    return f"{number:,}" if number < 10**9 else f"{Decimal(number):.2e}".replace("+", "")


def inspection_text(found: Inspection) -> str:
    entry, lines = found.entry, []
    if isinstance(entry, Puzzle) and found.solvable:
        lines += [*_candidates(found, entry.layout), *_redundant(found)]
    elif found.breaking is not None:
        lines += _breaking(found, found.breaking)
    return _text(found, _verdict(found), lines)


def _verdict(found: Inspection) -> str:
    if found.solvable is None:
        return (
            f"{found.error}, with no answer yet" if found.partial else f"unreadable: {found.error}"
        )
    number = "one solution" if found.unique else "more than one solution"
    verdict = number if found.solvable else "no solution"
    return f"{verdict}; {found.error}, so this is partial" if found.partial else verdict


def _candidates(found: Inspection, layout: Layout) -> Iterator[str]:
    true, undecided = found.true_candidates or {}, found.undecided_candidates
    words = [
        layout.written(true[cell])
        + "?" * (cell in undecided)
        + layout.written(undecided.get(cell, ()))
        for cell in layout.names
    ]
    if not found.unique:
        settled = sum(len(word) == 1 for word in words)
        doubts = "; digits after a ? are undecided" * bool(undecided)
        yield f"True candidates ({settled} of {len(words)} cells are settled{doubts}):"
    yield from (f"  {line}" for line in words_picture(words, layout).splitlines())


def _redundant(found: Inspection) -> Iterator[str]:
    if clues := found.redundant:
        each = "" if len(clues) == 1 else "; any one can go, but perhaps not two"
        yield from _listed(f"{counted(len(clues), 'redundant clue')}{each}", clues)
    elif not found.undecided_clues:
        yield "No clue is redundant."
    if found.undecided_clues:
        yield from _listed("Undecided", found.undecided_clues)


def _breaking(found: Inspection, clues: Sequence[str]) -> Iterator[str]:
    if not clues:
        yield "The layout cannot be filled, whatever the clues."
    elif found.partial:
        doubts = set(found.undecided_clues)
        marked = [f"{clue} ?" if clue in doubts else clue for clue in clues]
        yield from _listed("These clues clash; those with a ? may have no part in it", marked)
    elif len(clues) == 1:
        yield from _listed("This clue cannot be met", clues)
    else:
        yield from _listed(f"These {len(clues)} clues clash, and without any one would not", clues)


def _listed(heading: str, clues: Sequence[str]) -> list[str]:
    return [f"{heading}:", *(f"  {clue}" for clue in clues)]
