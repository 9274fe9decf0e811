"""Sorts a book's puzzles into the sections that its plan asks for."""

from collections.abc import Sequence

from attrs import frozen

from grader.base.words import capital, unknown
from grader.base.yamlnodes import Node
from grader.output.book.kinds import CLASSIC
from grader.output.book.plan import BookPlan, Section
from grader.output.book.words import Words, phrase_key
from grader.output.drawing import Drawing
from grader.puzzle.puzzle import Puzzle
from grader.reports.report import Report

_MOST_KINDS = 3  # in a name; a puzzle with more is just a variant


@frozen
class Printable:
    """A puzzle that is fit to print."""

    puzzle: Puzzle
    report: Report
    board: Drawing
    kinds: tuple[str, ...]
    grade: str  # as it is printed in English, or the editor's own label


@frozen
class Chapter:
    """A section with its puzzles. One with no title has no opening page."""

    title: str
    section: Section
    puzzles: list[Printable]


def kind_title(kinds: Sequence[str], words: Words) -> str:
    if len(kinds) > _MOST_KINDS:
        return words("Variant")
    names = (own.replace("x", "\u00d7") if own[0].isdigit() else words(own) for own in kinds)
    return " + ".join(names)


def check_grades(plan: BookPlan, grades: Sequence[str]) -> None:
    known = set(map(phrase_key, grades))
    for section in () if isinstance(plan.sections, str) else plan.sections:
        for node in section.grade:
            if phrase_key(node.text()) not in known:
                node.fail(unknown("label" if plan.label else "grade", node.text(), grades))


def chapters(
    plan: BookPlan, puzzles: list[Printable], grades: Sequence[str], words: Words
) -> list[Chapter]:
    """Each puzzle goes to the first section that takes it, if any does. `grades` are in order."""
    if plan.sections == "kind":
        kinds = sorted(dict.fromkeys(p.kinds for p in puzzles), key=lambda own: own != (CLASSIC,))
        titled: dict[str, list[Printable]] = {kind_title(own, words): [] for own in kinds}
        for puzzle in puzzles:
            titled[kind_title(puzzle.kinds, words)].append(puzzle)
        return [Chapter(title, Section(), own) for title, own in titled.items()]
    if not plan.sections:
        return [Chapter("", Section(), puzzles)]
    sections = plan.sections
    if sections == "grade":
        found = {phrase_key(puzzle.grade) for puzzle in puzzles}
        names = (name for name in grades if phrase_key(name) in found)
        sections = tuple(Section(grade=(Node(name, "", 0),)) for name in names)
    made = [Chapter(own.title or _title(own, words), own, []) for own in sections]
    for puzzle in puzzles:
        if home := next((each for each in made if _takes(each.section, puzzle)), None):
            home.puzzles.append(puzzle)
    return made


def _takes(section: Section, puzzle: Printable) -> bool:
    grades = [phrase_key(node.text()) for node in section.grade]
    has_grade = not grades or phrase_key(puzzle.grade) in grades
    return has_grade and (not section.kind or not set(section.kind).isdisjoint(puzzle.kinds))


def _title(section: Section, words: Words) -> str:
    kinds = words.listed(kind_title([kind], words) for kind in section.kind)
    grades = words.listed(words(capital(node.text())) for node in section.grade)
    return " \N{MIDDLE DOT} ".join(filter(None, (kinds, grades))) or words("Puzzles")
