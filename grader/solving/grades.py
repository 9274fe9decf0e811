"""A scale's grades: where each starts, and what its usual puzzle is like."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from attrs import Factory, evolve, frozen

from grader.base.errors import OptionError
from grader.base.words import quoted, unknown
from grader.base.yamlnodes import Node
from grader.puzzle.symmetry import SYMMETRIES

Range = tuple[float, float]  # both ends included

_NUMBER = r"\s*([0-9]{1,9}(?:\.[0-9]{1,9})?)\s*"


class Start(NamedTuple):
    """A puzzle reaches it by having at least this rating and at least this effort."""

    rating: float = 0
    effort: float = 0


class Profile(NamedTuple):
    """What a new puzzle is to be like, beside its grade."""

    clues: tuple[int, int] | None = None  # the fewest and the most givens
    effort: Range | None = None
    min_rating: float | None = None
    max_rating: float | None = None
    symmetry: str | None = None
    effort_with_clues: Range | None = None  # for a puzzle with cages, lines or dots


@frozen
class Grade:
    name: str
    starts: tuple[Start, ...]  # any one will do
    usual: Profile = Factory(Profile)


def reaches(starts: Iterable[Start], rating: float, effort: float) -> bool:
    return any(rating >= least and effort >= work for least, work in starts)


def read_range(given: object, what: str) -> Range:
    """The least and the most, from 24, "20-30" or (20, 30)."""
    text = "-".join(map(str, given)) if isinstance(given, tuple | list) else str(given)
    if not (match := re.fullmatch(f"{_NUMBER}(?:-{_NUMBER})?", text)):
        raise OptionError(f"{what} must be a number, or a range such as 20-30, not {quoted(text)}")
    least, most = float(match[1]), float(match[2] or match[1])
    if least > most:
        raise OptionError(
            f"the range of {what} runs backwards; did you mean {match[2]}-{match[1]}?"
        )
    return least, most


def read_clues(given: object) -> tuple[int, int]:
    fewest, most = read_range(given, "clues")
    if fewest % 1 or most % 1:
        raise OptionError(f"clues must be a whole number, not {fewest if fewest % 1 else most}")
    return int(fewest), int(most)


def read_grades(node: Node, ratings: Mapping[str, float]) -> tuple[Grade, ...]:
    """`ratings` has the lowest of each strategy on the scale."""
    grades: list[Grade] = []
    for name, value in node.fields().items():
        if not name or "," in name or name in ratings:
            value.fail(f"{name!r} cannot name a grade: it is empty, has a comma or is a strategy")
        ways = value.items() if isinstance(value.value, list) and value.value else [value]
        grades.append(Grade(name, tuple(_start(way, ratings) for way in ways)))
        for place, easier in enumerate(grades[:-1], 1):
            above = [start for harder in grades[place:] for start in harder.starts]
            if all(reaches(above, *start) for start in easier.starts):
                value.fail(f"grades must rise: {name} leaves no puzzle {easier.name}")
    if not grades:
        node.fail("the scale has no grades")
    return tuple(grades)


def with_usual(
    grades: tuple[Grade, ...], node: Node, ratings: Mapping[str, float]
) -> tuple[Grade, ...]:
    rows = node.fields([grade.name for grade in grades])
    return tuple(
        evolve(grade, usual=_profile(rows[grade.name], ratings)) if grade.name in rows else grade
        for grade in grades
    )


def _rating(node: Node, ratings: Mapping[str, float]) -> float:
    if node.text()[:1].isalpha() and node.text() not in ratings:
        node.fail(unknown("strategy on this scale", node.text(), ratings))
    return ratings[node.text()] if node.text() in ratings else node.number()


def _start(node: Node, ratings: Mapping[str, float]) -> Start:
    if not isinstance(node.value, dict):
        return Start(_rating(node, ratings))
    if not (fields := node.fields(Start._fields)):
        node.fail("a grade starts at a rating, an effort or both")
    start = Start(
        _rating(fields["rating"], ratings) if "rating" in fields else 0,
        fields["effort"].number() if "effort" in fields else 0,
    )
    if start.effort < 0:
        node.fail("an effort cannot be below 0")
    return start


def _symmetry(node: Node) -> str:
    if node.text() not in SYMMETRIES:
        node.fail(unknown("symmetry", node.text(), SYMMETRIES))
    return node.text()


def _profile(node: Node, ratings: Mapping[str, float]) -> Profile:
    keys = "clues", "effort", "min-rating", "max-rating", "symmetry", "effort-with-clues"
    fields = node.fields(keys)

    def effort(key: str) -> Range | None:
        return read_range(fields[key].text(), key) if key in fields else None

    try:
        return Profile(
            read_clues(fields["clues"].text()) if "clues" in fields else None,
            effort("effort"),
            _rating(fields["min-rating"], ratings) if "min-rating" in fields else None,
            _rating(fields["max-rating"], ratings) if "max-rating" in fields else None,
            _symmetry(fields["symmetry"]) if "symmetry" in fields else None,
            effort("effort-with-clues"),
        )
    except OptionError as error:
        node.fail(str(error))
