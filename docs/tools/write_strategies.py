"""Writes docs/strategies.md from the strategies' own lessons and the catalog's examples.

python -m docs.tools.write_strategies
"""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from textwrap import fill, indent

from grader.authoring.lessons import Lesson, lessons, worked_example
from grader.output.ladders import notes, ratings
from grader.solving.ladder import Ladder, ladder_for, read_settings

PAGE = Path(__file__).parents[1] / "strategies.md"
OPENING = """\
<!-- Written by `python -m docs.tools.write_strategies`. Edit the strategy's lesson instead. -->

# Strategies

Every strategy, in the order that the `standard` scale tries them, with its rating there.
`sudoku-grader strategies show NAME` prints the same lesson and draws its example on the grid; the
positions are in `catalog/examples/`. [Grades and scales](scales.md) explains the ratings."""


def entry(lesson: Lesson, ladder: Ladder) -> Iterator[str]:
    yield f"### {lesson.name}"
    facts = ", ".join(filter(None, [ratings(lesson), notes(lesson)]))
    yield fill(f"Rated {facts}. {lesson.lesson}", 100, break_on_hyphens=False)
    if step := worked_example(lesson.name, ladder, None):
        words = [step.reason, *step.lines, step.result]
        if step.notation:
            words = [step.reason, f"`{step.notation}`", step.result]
        elif len(step.lines) > 8:
            words = [step.reason, *step.lines[:2], "[...]", step.lines[-1], step.result]
        yield indent(fill(" ".join(words), 98, break_on_hyphens=False), "> ")


def page() -> str:
    standard, se = (ladder_for(read_settings(scale=name)) for name in ("standard", "se"))
    parts = [OPENING]
    for grade, group in groupby(lessons(standard), key=lambda lesson: lesson.grade):
        parts += [f"## {grade.capitalize()}", *(p for one in group for p in entry(one, standard))]
    names = {technique.name for technique in standard}
    parts.append("## Only on the `se` scale")
    parts += [part for one in lessons(se) if one.name not in names for part in entry(one, se)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
