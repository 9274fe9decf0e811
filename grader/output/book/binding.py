"""From graded puzzles to a book: which go in, in what order, and what the editor should know."""

from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve, field, frozen

from grader.base.words import capital, quoted
from grader.batch.calibration.labels import by_effort
from grader.batch.repeats import Repeats
from grader.output.book.grades import regraded
from grader.output.book.kinds import kinds_of
from grader.output.book.paper import paper_of
from grader.output.book.plan import BookPlan
from grader.output.book.sections import Printable, chapters, check_grades
from grader.output.book.words import Words, tidy
from grader.output.console import printable
from grader.output.drawing import Drawing, Lettering, draw
from grader.puzzle.puzzle import Entry, Puzzle
from grader.reports.report import Report
from grader.solving.ladder import Ladder
from grader.solving.solver import Status

MOST_PUZZLES = 2_000


@frozen(kw_only=True)
class Book:
    """A PDF, and what went into it. With no puzzle fit to print it is empty, with no pages."""

    pdf: bytes = field(repr=False)
    pages: int
    printed: tuple[Report, ...]  # numbered from 1 in this order
    left_out: tuple[Report, ...]  # each with its `error`
    warnings: tuple[str, ...]
    words: Mapping[str, str] = field(repr=False, hash=False)  # each phrase, and how it is printed


class Binder:
    """Checks the book's form at once, so that no mistake waits for the grading."""

    def __init__(self, plan: BookPlan, ladder: Ladder, labels: Sequence[str] | None) -> None:
        from grader.output.book.fonts import check_showable

        self._plan, self._ladder, self._labels = plan, ladder, labels and [*map(tidy, labels)]
        self._paper = paper_of(plan.paper, plan.margin, plan.gutter)
        self._words = Words(plan.words, plan.language)
        grades = [*filter(None, dict.fromkeys(self._labels or ladder.scale.grade_names))]
        check_grades(plan, grades)
        for grade in grades:
            check_showable(Words(plan.words, plan.language)(tidy(grade)))

    def bind(self, entries: Sequence[Entry], reports: Sequence[Report]) -> Book:
        from grader.output.book.pages import Typesetter

        plan, labels = self._plan, self._labels
        grades = by_effort(labels, reports) if labels else self._ladder.scale.grade_names
        fit, left_out = [], []
        for n, (entry, report) in enumerate(zip(entries, reports, strict=True)):
            if not isinstance(entry, Puzzle) or report.status not in (
                Status.SOLVED,
                Status.STALLED,
            ):
                left_out.append(report)
            elif fault := _fault(entry, board := draw(entry, colour=False)):
                left_out.append(evolve(report, error=fault))
            else:
                grade = labels[n] if labels else capital(tidy(str(report.grade)))
                fit.append(Printable(entry, report, board, kinds_of(entry), grade))

        every = chapters(plan, fit, grades, self._words)
        filled = [chapter for chapter in every if chapter.puzzles]
        printed = [puzzle for chapter in filled for puzzle in chapter.puzzles]
        placed = set(map(id, printed))
        left_out += [_homeless(puzzle) for puzzle in fit if id(puzzle) not in placed]
        warnings = [
            f"No puzzle belongs in the section {quoted(chapter.title)}, so it is left out."
            for chapter in every
            if chapter.title and not chapter.puzzles
        ]
        warnings += self._doubts(printed)
        setter = Typesetter(plan, self._paper, self._words, self._ladder)
        pdf, pages = setter.set(filled, grades) if printed else (b"", 0)
        return Book(
            pdf=pdf,
            pages=pages,
            printed=tuple(puzzle.report for puzzle in printed),
            left_out=tuple(left_out),
            warnings=(*warnings, *setter.warnings, *self._words.warnings()),
            words=self._words.used,
        )

    def _doubts(self, printed: Sequence[Printable]) -> Iterator[str]:
        repeats = Repeats()
        for number, each in enumerate(printed, 1):
            _, first = repeats.note(evolve(each.puzzle, source=str(number), line=None))
            if first:
                disguise = " in disguise" * (printed[int(first) - 1].puzzle != each.puzzle)
                yield f"Puzzle {number} repeats puzzle {first}{disguise}."
            if not each.grade:
                yield f"Puzzle {number} has no label."
            if not self._labels and (change := regraded(each.puzzle, each.report)):
                yield f"Puzzle {number} {change}."


def _homeless(puzzle: Printable) -> Report:
    what = " ".join((puzzle.grade or "unlabelled", *puzzle.kinds)).lower()
    return evolve(puzzle.report, error=f"no section of the plan takes it: it is {what}")


def _fault(puzzle: Puzzle, board: Drawing) -> str | None:
    """Why a puzzle with one solution still cannot be printed."""
    from grader.output.book.fonts import unshowable

    clues = (each.text for each in board.primitives if isinstance(each, Lettering))
    rules = (printable(key.statement) for key in board.keys)
    if character := unshowable("".join((*clues, *rules))):
        return f"its clues or rules have {character!r}, which is not in the font"
    return "every cell is already filled" if all(puzzle.givens) else None
